# Runs .phpt tests through `make test`, and judges the results.

# run-tests.php succeeds however many tests it skips. Only these reasons are accepted.
ACCEPTED_SKIPS='reason: (only on |not under the sanitizers)'

# run_tests [FILE | FOLDER]...: ends with the line "N passed, N failed".
# TEST_OPTIONS adds options for run-tests.php, and TEST_PRELOAD names libraries to preload.
run_tests() {
	local log=build/tests.log results=build/tests.results status=0
	rm -f "$results"
	local options="-q -j$JOBS --no-color --no-progress --show-diff --set-timeout 300 --show-slow 10000"
	options+=" -g FAIL,BORK,LEAK,SKIP,WARN -W $results ${TEST_OPTIONS:-}"
	provide_xdebug
	JNIBRIDGE_XDEBUG=$CACHE/xdebug/xdebug.so LD_PRELOAD=${TEST_PRELOAD:-} NO_INTERACTION=1 REPORT_EXIT_STATUS=1 \
		make -s test TESTS="$options ${*:-tests}" </dev/null >"$log" 2>&1 || status=$?

	tr '\r' '\n' <"$log" | grep -avE "^(=====+|-----+ *|Build complete.|Don't forget.*|Spawn.*|(PHP|ZEND)_.*| *)$" |
		grep -avE '^(PHP  |INI |More .INI|CWD|Extra dirs|VALGRIND|Running sel|TEST RESULT|Exts |Expected |Tests )' |
		grep -avE '^(Number of tests|TIME (START|END))' || true
	[[ -f $results ]] || fail "the tests did not run"

	local all passed skipped failed
	all=$(grep -c . "$results" || true)
	passed=$(grep -cE '^(PASSED|WARNED)' "$results" || true)
	skipped=$(grep -acE "SKIP .* $ACCEPTED_SKIPS" "$log" || true)
	failed=$((all - passed - skipped))
	if (($(grep -c '^SKIPPED' "$results" || true) > skipped)); then
		say "A test was skipped for want of something that it needs; that counts as a failure"
	fi
	if ((skipped > 0)); then
		echo "$passed passed, $failed failed, $skipped skipped"
	else
		echo "$passed passed, $failed failed"
	fi
	((status == 0 && failed == 0 && passed > 0))
}

# run_tests_with_shared_jvm [FILE | FOLDER]...: by default, the tests that use a JVM.
run_tests_with_shared_jvm() {
	local folder status=0
	(($# > 0)) || set -- tests/{bridge,classes,docs,fpm,jdbc,jvm,lifetimes,once,pdo,threads}
	folder=$(mktemp -d)
	local options="-d jnibridge.jvm=shared -d jnibridge.jvm_idle_timeout=3 -d auto_prepend_file=$PWD/tests/shared/own_jvm.inc"
	# A test's database server runs as another user.
	chmod 755 "$folder"
	TMPDIR=$folder TEST_OPTIONS="${TEST_OPTIONS:-} $options" run_tests "$@" || status=$?
	rm -rf "$folder"
	return "$status"
}
