#!/usr/bin/env bash
# Usage: tests/bench/run compare REVISION [window | terminal] [SCENE...]
# Times the frames of this checkout and of REVISION in turn, and marks each scene that is slower.
set -euo pipefail
bench=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/common.sh
source "$bench/../common.sh"
# shellcheck source=tests/displays.sh
source "$NGRID_ROOT/tests/displays.sh"
# shellcheck source=tests/bench/pair.sh
source "$bench/pair.sh"

commit=$(git -C "$NGRID_ROOT" rev-parse --verify --quiet "${1:-}^{commit}") ||
  die "Usage: tests/bench/run compare REVISION [window | terminal] [SCENE...]"
shift
displays=(window terminal)
if [[ ${1:-} == window || ${1:-} == terminal ]]; then
  displays=("$1")
  shift
fi

root=$NGRID_ROOT/build/revisions/$commit
if [[ ! -d $root ]]; then
  mkdir -p "$root.partial"
  git -C "$NGRID_ROOT" archive "$commit" | tar -x -C "$root.partial"
  mv "$root.partial" "$root"
fi

sources=("$bench"/ngrid-bench-{report,scenes,habits,frames}.el)
scenes=(gamegrid kit habits sweeps)
# The first release has no pixels.
if grep -rqw ngrid-sprite "$root/lisp"; then
  sources+=("$bench/ngrid-bench-pixels.el")
  scenes+=(pixels)
fi
# Today's scenes are compiled for that revision, whose macros and inline functions differ.
baseline_lisp=$(NGRID_ROOT=$root prepare "${sources[@]}" && echo "$NGRID_LISP")

export NGRID_BASELINE=$commit
status=0
for display in "${displays[@]}"; do
  time_beside_peer "$display" baseline "$baseline_lisp" "${@:-${scenes[@]}}" || status=$?
done
exit "$status"
