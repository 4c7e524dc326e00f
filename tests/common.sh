# shellcheck shell=bash
# Shared by the project's scripts. Sourcing it exports NGRID_ROOT and EMACS.

chosen_emacs=${EMACS:-}
NGRID_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
NGRID_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/ngrid
export NGRID_ROOT EMACS=${EMACS:-emacs}
# Keeps Debian's Emacs from compiling in the background while a game or a benchmark runs.
export EMACS_INHIBIT_AUTOMATIC_NATIVE_COMPILATION=1

die() {
  echo "$*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need PACKAGE[:COMMAND]...
# Installs the Debian packages that are missing, or names them. One whose COMMAND is on PATH is
# not missing. Other systems are checked for the commands only.
# With NGRID_ASK, it asks first.
need() {
  local item missing=()
  for item; do
    if [[ $item == *:* ]]; then
      command -v "${item#*:}" >/dev/null || missing+=("${item%%:*}")
    elif command -v dpkg-query >/dev/null; then
      [[ $(dpkg-query -W -f '${db:Status-Status}' "$item" 2>/dev/null) == installed ]] ||
        missing+=("$item")
    fi
  done
  ((${#missing[@]})) || return 0

  local advice="Install these packages (Debian's names) and try again: ${missing[*]}"
  command -v apt-get >/dev/null || die "$advice"
  if [[ -n ${NGRID_ASK:-} ]]; then
    local answer=
    [[ ! -t 0 ]] || read -r -p "Install ${missing[*]} with apt-get? [y/N] " answer
    [[ $answer == [yY]* ]] || die "$advice"
  fi
  # Scripts that run side by side take turns, which apt-get's update would not.
  local apt=(as_root flock /var/lib/apt env DEBIAN_FRONTEND=noninteractive apt-get -qq
    -o Dpkg::Use-Pty=0 -o DPkg::Lock::Timeout=300)
  echo "Installing ${missing[*]}" >&2
  # One unreachable source fails the update, though the rest may have all that is needed.
  "${apt[@]}" update >&2 || true
  quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}" || die "$advice"
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  echo "$output" >&2
  return 1
}

# Installs Emacs and what building the module takes.
need_toolchain() {
  [[ -z ${NGRID_BUILT:-} ]] || return 0
  local packages=("g++:${CXX:-c++}" cmake:cmake)
  packages[0]=${packages[0]%% *}
  command -v ninja >/dev/null || packages+=(make:make)
  if [[ $EMACS == emacs ]]; then
    packages+=(emacs-lucid:emacs)
  else
    command -v "$EMACS" >/dev/null || die "EMACS is $EMACS, which is not a program"
  fi
  need "${packages[@]}"
}

# Has later builds share their results through ccache, where it is installed.
use_ccache() {
  command -v ccache >/dev/null || return 0
  export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER:-ccache}
  export CCACHE_DIR=${CCACHE_DIR:-$NGRID_CACHE/ccache} CCACHE_SLOPPINESS=pch_defines,time_macros
}

# build DIRECTORY TARGET [CMAKE-OPTION...]: DIRECTORY is relative to the project's root.
# NGRID_BUILT says that all is built already, as it is for tests in another root.
build() {
  [[ -z ${NGRID_BUILT:-} ]] || return 0
  local directory=$NGRID_ROOT/$1 target=$2
  shift 2
  if [[ ! -e $directory/CMakeCache.txt ]]; then
    echo "Building $target in $directory" >&2
    if command -v ninja >/dev/null; then set -- -G Ninja "$@"; fi
  fi
  quietly cmake -S "$NGRID_ROOT" -B "$directory" "$@" &&
    quietly cmake --build "$directory" --target "$target" \
      --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"
}

# byte_compile [FILE...]
# Compiles lisp/, examples/ and the FILEs with $EMACS, unless none has changed. Sets NGRID_LISP
# to the directory of the results, which with `-L "$NGRID_LISP"` also provides the module.
byte_compile() {
  local file stamp paths=()
  local sources=("$NGRID_ROOT"/lisp/*.el)
  for file in "$NGRID_ROOT"/examples/*.el "$@"; do
    if [[ -e $file ]]; then sources+=("$file"); fi
  done
  NGRID_LISP=$NGRID_ROOT/build/lisp-$(emacs_version)
  export NGRID_LISP

  # Any file may use another's macros, so one change compiles them all.
  stamp=$(cksum "${sources[@]}")
  if [[ ! -e $NGRID_LISP/.sources || $(<"$NGRID_LISP/.sources") != "$stamp" ]]; then
    rm -rf "$NGRID_LISP"
    mkdir -p "$NGRID_LISP"
    for file in "${sources[@]}"; do paths+=(-L "$(dirname "$file")"); done
    quietly "$EMACS" -Q --batch "${paths[@]}" --eval '
      (setq byte-compile-dest-file-function
            (lambda (file)
              (expand-file-name (concat (file-name-base file) ".elc") (getenv "NGRID_LISP"))))' \
      -f batch-byte-compile "${sources[@]}" || return
    ln -s "${sources[@]}" "$NGRID_LISP/"
    echo "$stamp" >"$NGRID_LISP/.sources"
  fi
  for file in "$NGRID_ROOT"/build/ngrid-native.{so,dylib}; do
    if [[ -e $file ]]; then ln -sf "../${file##*/}" "$NGRID_LISP/"; fi
  done
}

# prepare [FILE...]: all that running ngrid takes. See byte_compile for the FILEs and NGRID_LISP.
prepare() {
  need_toolchain
  build build ngrid-module || die "The module did not build"
  byte_compile "$@" || die "The Lisp files did not compile"
}

# Sets the array `emacsen`: the caller's EMACS, or else the system's and conda-forge's newest.
choose_emacsen() {
  local prefix=$NGRID_CACHE/emacs
  emacsen=("$EMACS")
  [[ -z $chosen_emacs ]] || return 0
  if [[ ! -x $prefix/bin/emacs ]] && command -v micromamba >/dev/null; then
    echo "Installing conda-forge's Emacs in $prefix" >&2
    quietly micromamba create -y -p "$prefix" -c conda-forge emacs || die "That failed"
  fi
  if [[ -x $prefix/bin/emacs ]]; then
    emacsen+=("$prefix/bin/emacs")
  else
    echo "Using the system's Emacs only: micromamba, which installs the newest, is missing" >&2
  fi
}

emacs_version() { "$EMACS" -Q --batch --eval '(princ emacs-version)'; }
