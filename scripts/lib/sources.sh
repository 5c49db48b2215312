# Lists the project's files for the linters and type checkers, and says how its C is compiled.

# project_files REGEX: the files that match, among those chosen in the array `chosen` or else all. Nothing built.
project_files() {
	find "${chosen[@]:-.}" \( -name .git -o -name .build -o -name .libs -o -name vendor -o -path ./build \
		-o -name autom4te.cache \) -prune -o -type f -print | sed 's|^\./||' |
		grep -vE '^stubs/arginfo/|^tests/.*\.(php|sh)$|^(config\.h|run-tests\.php)$' |
		grep -E "$1" | sort || true
}

# The C files that the module is compiled from on this system.
module_sources() {
	project_files '^(jnibridge\.c|src/.*\.c)$' | grep -vE '_windows\.c$|^src/jvm/shared/server/' || true
}

# check_each_source COMMAND...: runs it with the flags of each C file of the module, and of the shared JVM's program.
check_each_source() {
	local status=0
	find_c_flags
	module_sources | in_parallel "$@" "${C_FLAGS[@]}" || status=1
	project_files '^src/jvm/shared/server/.*\.c$' | in_parallel "$@" "${C_FLAGS[@]}" -DJB_WITHOUT_PHP || status=1
	return "$status"
}

# Sets C_FLAGS. The headers of PHP and the JDK count as the system's, so that only our code draws warnings.
find_c_flags() {
	local includes
	includes=$(sed -n 's/^INCLUDES = //p' Makefile)
	read -ra C_FLAGS <<<"-std=gnu11 -D_GNU_SOURCE -DHAVE_CONFIG_H -I. -Isrc -Ibuild ${includes//-I\//-isystem /}"
}

# in_parallel COMMAND...: runs it for each line of standard input, which takes the place of {}.
in_parallel() {
	xargs -r -d '\n' -P "$JOBS" -I{} "$@"
}

# Configures, and makes the generated headers that C files include.
generate_sources() {
	configure_module
	quietly make -s -j"$JOBS" jnibridge-generated-headers
}

# run_checks NAME...: runs check_NAME for each, and fails at the end if any did.
run_checks() {
	local name failed=()
	for name in "$@"; do
		say "${name//_/-}"
		"check_$name" || failed+=("${name//_/-}")
	done
	((${#failed[@]} == 0)) || fail "failed: ${failed[*]}"
}
