# shellcheck shell=bash
# Times frames in two Emacsen that take turns. Source common.sh and displays.sh first.

# time_beside_peer DISPLAY PEER PEER_LISP SCENE...: prints a table.
# DISPLAY is window or terminal, and PEER is stock or baseline.
time_beside_peer() {
  local display=$1 peer=$2 peer_lisp=$3 launcher=(in_window) status=0
  local -x NGRID_PAIR
  shift 3
  [[ $display == window ]] || launcher=(in_terminal 210 56)
  need xvfb:Xvfb fonts-dejavu-core tmux:tmux
  NGRID_PAIR=$(mktemp -d)
  mkfifo "$NGRID_PAIR"/{current,other}
  launcher+=(-l ngrid-bench-frames -f ngrid-bench-frames "$@")
  NGRID_PEER=current "${launcher[@]}" >"$NGRID_PAIR/current.samples" &
  NGRID_PEER=$peer NGRID_LISP=$peer_lisp "${launcher[@]}" >"$NGRID_PAIR/other.samples" &
  if wait -n && wait -n; then
    "$EMACS" -Q --batch -L "$NGRID_LISP" -l ngrid-bench-compare -f ngrid-bench-compare "$display" \
      "$NGRID_PAIR"/{current,other}.samples || status=$?
  else
    status=2
    tail -q -n 1 "$NGRID_PAIR"/*.samples >&2
    # Opening the FIFOs wakes the peer that is left, which then finds them gone.
    rm "$NGRID_PAIR"/{current,other} 3<>"$NGRID_PAIR/current" 4<>"$NGRID_PAIR/other"
    wait
  fi
  rm -r "$NGRID_PAIR"
  return "$status"
}
