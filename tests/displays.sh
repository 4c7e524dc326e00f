# shellcheck shell=bash
# Runs Emacs on a display of its own, in an empty home. Source common.sh first.

common_options=(--eval '(setq native-comp-deferred-compilation nil)')

# in_home COMMAND...: then prints the file $NGRID_REPORT, as such an Emacs has no standard output.
in_home() {
  local home status=0
  home=$(mktemp -d)
  touch "$home/report"
  (
    unset XDG_CONFIG_HOME TMUX WAYLAND_DISPLAY
    HOME=$home NGRID_REPORT=$home/report LC_ALL=C.UTF-8 "$@"
  ) || status=$?
  cat "$home/report"
  rm -rf "$home"
  return "$status"
}

# in_window EMACS-OPTION...: NGRID_DPI is the screen's resolution.
in_window() {
  need xvfb:Xvfb fonts-dejavu-core
  in_home run_in_xvfb "$EMACS" -Q "${common_options[@]}" -L "$NGRID_LISP" "$@"
}

# in_kitty EMACS-OPTION...: in a terminal that reports key releases, and that xdotool can type at.
in_kitty() {
  need xvfb:Xvfb fonts-dejavu-core kitty:kitty libgl1-mesa-dri
  in_home run_in_kitty "$EMACS" -Q -nw "${common_options[@]}" -L "$NGRID_LISP" "$@"
}

# kitty does not pass on its program's status, and not every Emacs finds kitty's own terminfo.
run_in_kitty() {
  # shellcheck disable=SC2016
  quietly run_in_xvfb kitty -o term=xterm-256color sh -c '"$@"; echo $? >"$HOME/status"' sh "$@" &&
    [[ $(<"$HOME/status") == 0 ]]
}

# run_in_xvfb COMMAND...
run_in_xvfb() {
  local number status=0
  mkfifo "$HOME/display"
  Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1920x1200x24 -dpi "${NGRID_DPI:-96}" \
    3>"$HOME/display" 2>/dev/null &
  export NGRID_SERVER=$!
  read -r number <"$HOME/display" || die "Xvfb did not start"
  DISPLAY=:$number timeout "${NGRID_TIMEOUT:-1800}" "$@" || status=$?
  kill "$NGRID_SERVER"
  return "$status"
}

# in_terminal COLUMNS LINES EMACS-OPTION...
in_terminal() {
  need tmux:tmux
  in_home run_in_tmux "$@"
}

run_in_tmux() {
  local tmux=(tmux -S "$HOME/tmux" -f "$HOME/tmux.conf") command
  printf 'set -g status off\nset -g default-terminal screen-256color\n' >"$HOME/tmux.conf"
  printf -v command '%q ' timeout --foreground "${NGRID_TIMEOUT:-1800}" "$EMACS" -Q -nw \
    "${common_options[@]}" -L "$NGRID_LISP" "${@:3}"
  DISPLAY='' SHELL=$BASH "${tmux[@]}" new-session -d -x "$1" -y "$2" \
    "$command; echo \$? >\"\$HOME/status\"; tmux wait-for -S ended; sleep 1" \; wait-for ended
  "${tmux[@]}" kill-server
  return "$(<"$HOME/status")"
}
