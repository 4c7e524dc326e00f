# shellcheck shell=bash
# Other releases of Debian, each in a directory of its own: a "root". Source common.sh first.

# The release and then the packages of each root.
declare -A roots=(
  [wayland]="trixie emacs-pgtk sway grim wtype kitty fonts-dejavu-core netpbm tmux elpa-evil
    libpng16-16t64 libgif7 libsdl2-2.0-0"
  [nox]="trixie emacs-nox tmux elpa-evil libpng16-16t64 libgif7 libsdl2-2.0-0"
  [bare]="trixie emacs-nox"
)

# need_root NAME: makes that root, unless it exists with the same packages.
need_root() {
  local root=$NGRID_CACHE/roots/$1 release packages mirror
  read -r -d '' release packages <<<"${roots[$1]}" || true
  [[ ! -e $root/.packages || $(<"$root/.packages") != "$packages" ]] || return 0

  if [[ ! -e $root/.bootstrapped ]]; then
    need debootstrap debian-archive-keyring
    # shellcheck disable=SC2016 # The variable is apt's.
    read -r mirror < <(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian')
    [[ -n $mirror ]] || die "No Debian mirror is among apt's sources: run apt-get update"
    echo "Installing Debian $release in $root" >&2
    as_root rm -rf --one-file-system "$root"
    mkdir -p "$NGRID_CACHE/roots"
    quietly as_root unshare --mount debootstrap --variant=minbase "$release" "$root" "$mirror" ||
      die "debootstrap failed"
    as_root touch "$root/.bootstrapped"
  fi
  # shellcheck disable=SC2086 # Each word is a package.
  quietly enter_root "$root" 0:0 env DEBIAN_FRONTEND=noninteractive sh -c \
    'apt-get update && apt-get install -y --no-install-recommends "$@" && apt-get clean' \
    sh $packages || die "Cannot install packages in $root"
  echo "$packages" | as_root tee "$root/.packages" >/dev/null
}

# in_root NAME COMMAND...: runs the command there, with the project and /tmp in their usual places.
# NGRID_USER is the UID:GID to run it as, by default the caller's.
in_root() {
  need_root "$1"
  enter_root "$NGRID_CACHE/roots/$1" "${NGRID_USER:-$(id -u):$(id -g)}" "${@:2}"
}

# enter_root DIRECTORY UID:GID COMMAND...
# The mounts are in a namespace that ends with the command.
enter_root() {
  # shellcheck disable=SC2016 # The inner shell expands these.
  as_root unshare --mount sh -ec '
    root=$1 project=$2 user=$3
    shift 3
    for directory in /dev /proc /tmp "$project"; do
      mkdir -p "$root$directory"
      mount --rbind "$directory" "$root$directory"
    done
    exec chroot --userspec="$user" "$root" env -i -C "$project" HOME=/tmp LC_ALL=C.UTF-8 \
      PATH=/usr/sbin:/usr/bin EMACS_INHIBIT_AUTOMATIC_NATIVE_COMPILATION=1 "$@"
  ' sh "$1" "$NGRID_ROOT" "${@:2}"
}
