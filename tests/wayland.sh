# shellcheck shell=bash
# Runs a PGTK Emacs under a sway that has no screen. Source displays.sh first.
# shellcheck disable=SC2154 # displays.sh sets common_options.

# in_wayland SCALE EMACS-OPTION...
in_wayland() {
  need sway:sway grim:grim wtype:wtype fonts-dejavu-core
  in_home run_in_sway "$@"
}

run_in_sway() {
  local status=0 as_user=() try
  export NGRID_SCALE=$1 XDG_RUNTIME_DIR=$HOME/run SWAYSOCK=$HOME/run/sway
  mkdir -m 700 "$XDG_RUNTIME_DIR"
  cat >"$XDG_RUNTIME_DIR/config" <<END
output * resolution $((1600 * $1))x$((1000 * $1)) scale $1
xwayland disable
swaybg_command -
for_window [all] floating enable, border none, move position 0 0
END
  # sway will not run as root.
  if ((EUID == 0)); then
    chmod 755 "$HOME" && chown nobody "$XDG_RUNTIME_DIR"
    as_user=(setpriv --reuid nobody --regid nogroup --clear-groups)
  fi
  WLR_BACKENDS=headless WLR_RENDERER=pixman "${as_user[@]}" sway -c "$XDG_RUNTIME_DIR/config" \
    >"$XDG_RUNTIME_DIR/log" 2>&1 &
  export NGRID_SERVER=$!
  for ((try = 0; try < 600; try++)); do
    [[ -S $SWAYSOCK && -S $XDG_RUNTIME_DIR/wayland-1 ]] && break
    kill -0 "$NGRID_SERVER" || die "sway did not start: $(<"$XDG_RUNTIME_DIR/log")"
    sleep 0.1
  done
  WAYLAND_DISPLAY=wayland-1 NO_AT_BRIDGE=1 timeout "${NGRID_TIMEOUT:-1800}" "$EMACS" -Q \
    "${common_options[@]}" -L "$NGRID_LISP" "${@:2}" || status=$?
  kill "$NGRID_SERVER"
  wait "$NGRID_SERVER"
  return "$status"
}
