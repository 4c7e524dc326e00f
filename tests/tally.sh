# shellcheck shell=bash
# Runs checks, and counts the tests in them.

passed=0
failed=0
checks_aside=0
results=

# Reads the output of Catch2, ERT or these scripts, and prints the numbers passed and failed.
# A suite that ran no test has failed.
count_tests() {
  awk '
    /^All tests passed \(/ { passed += $7 }
    /^test cases:/ {
      for (i = 3; i <= NF; i++) {
        if ($i == "passed") passed += $(i - 1)
        if ($i == "failed") failed += $(i - 1)
      }
    }
    /^Ran [0-9]+ tests?, / { passed += $4; if ($9 ~ /^unexpected/) failed += $8 }
    /^[0-9]+ passed, [0-9]+ failed$/ { total = $1 " " $3 }
    /^Ran 0 tests|^No tests ran|^0 passed, 0 failed$/ { empty++ }
    END {
      if (total) { split(total, sums); passed = sums[1]; failed = sums[2] }
      print passed + 0, failed + empty
    }'
}

# add_to_tally STATUS OUTPUT: a command that is not a suite of tests counts as one.
add_to_tally() {
  local good bad
  read -r good bad < <(count_tests <<<"$2")
  if (($1 != 0 && bad == 0)); then bad=1; fi
  if ((good + bad == 0)); then good=1; fi
  passed=$((passed + good)) failed=$((failed + bad))
  ((bad == 0))
}

# check NAME COMMAND...: shows the command's output only if it fails, and then returns 1.
check() {
  local name=$1 output status=0 start=$SECONDS
  shift
  output=$("$@" 2>&1 </dev/null) || status=$?
  if add_to_tally "$status" "$output"; then
    echo "ok      $name ($((SECONDS - start)) s)"
  else
    printf '%s\nFAILED  %s\n' "$output" "$name"
    return 1
  fi
}

# check_aside NAME COMMAND...: as `check`, in the background, with as many at once as there are
# cores. `await_checks` waits for them all, and counts them.
check_aside() {
  results=${results:-$(mktemp -d)}
  while (($(jobs -pr | wc -l) >= $(getconf _NPROCESSORS_ONLN))); do wait -n; done
  # One that dies before it reports has failed.
  local result=$results/$((++checks_aside))
  echo 0 1 >"$result"
  check_into "$result" "$@" &
}

check_into() {
  local passed=0 failed=0
  check "${@:2}" >"$1.out"
  echo "$passed $failed" >"$1"
  cat "$1.out"
}

await_checks() {
  local good bad
  wait
  for (( ; checks_aside > 0; checks_aside--)); do
    read -r good bad <"$results/$checks_aside"
    passed=$((passed + good)) failed=$((failed + bad))
  done
  [[ -z $results ]] || rm -r "$results"
  results=
}

finish() {
  await_checks
  echo "$passed passed, $failed failed"
  exit $((failed > 0))
}
