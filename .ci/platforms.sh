# The stage that compiles, and does not run, the code for the systems that CI lacks.

CROSS_COMPILE=(clang -std=gnu11 -Wall -Werror -Wno-unknown-pragmas -I. -Isrc -Ibuild)

# Every C file that Windows builds, against PHP 8.4's headers for Windows and MinGW's.
check_windows() {
	local php=$CACHE/php-8.4-source headers=build/windows-headers jdk
	jdk=$(sed -n 's/^JNIBRIDGE_JDK = //p' Makefile)
	rm -rf "$headers"
	mkdir -p "$headers/main"
	cp "$php/win32/build/config.w32.h.in" "$headers/main/config.w32.h"
	echo '#include <ws2tcpip.h>' >"$headers/Ws2tcpip.h"
	cp /usr/include/{zip,zipconf,libdeflate}.h "/usr/include/$(gcc -print-multiarch)"/ffi*.h "$headers"
	project_files '^(jnibridge\.c|src/.*\.c)$' | grep -vE '_posix\.c$|^src/jvm/shared/' |
		in_parallel "${CROSS_COMPILE[@]}" --target=x86_64-w64-mingw32 -fms-extensions -fsyntax-only \
			-include .ci/mingw_prelude.h -DPHP_WIN32=1 -DZEND_WIN32=1 -DWIN32 -DZEND_DEBUG=0 \
			-isystem{"$headers"{,/main},"$php"{,/main,/Zend,/TSRM},"$jdk"/include{,/linux}} \
			-isystem /usr/x86_64-w64-mingw32/include {}
}

# Every file for POSIX has a twin for Windows, which defines the same functions.
check_twins() {
	local file status=0
	exported() {
		grep -oP '^(?!static)\w[^(=]*\b\Kjb_\w+(?=\([^;]*$)' "$1" | sort -u
	}
	for file in $(project_files '^src/.*_posix\.c$'); do
		diff <(exported "$file") <(exported "${file%_posix.c}_windows.c") || { say "$file differs" && status=1; }
	done
	return "$status"
}

# The C files that depend on the processor, down to object code.
check_arm64() {
	find_c_flags
	module_sources | xargs grep -lE '__aarch64__|__x86_64__|__asm__' |
		in_parallel "${CROSS_COMPILE[@]}" --target=aarch64-linux-gnu -O2 -c -o /dev/null "${C_FLAGS[@]}" \
			-isystem /usr/aarch64-linux-gnu/include -idirafter "/usr/include/$(gcc -print-multiarch)" {}
}

stage_platforms() {
	source scripts/lib/sources.sh
	install_package_lists
	install_packages clang libc6-dev-arm64-cross mingw-w64-x86-64-dev
	provide_php_source
	generate_sources
	run_checks twins windows arm64
}

# Not among the usual stages: cross-compiles for arm64, and runs Debian's PHP and JVM for it under qemu.
stage_arm64() {
	local system=$CACHE/arm64 php includes
	install_packages clang lld qemu-user
	provide_arm64_system libc6-dev libdeflate-dev libffi-dev libgcc-12-dev liblz4-jni libsnappy-jni libzip-dev \
		libxerial-sqlite-jdbc-jni libzstd-jni1 openjdk-17-jre-headless php8.2-cli php8.2-dev
	enter_copy arm64
	# With x86-64's php_config.h, the engine's globals would have another layout than the PHP that loads the module.
	includes=$(php-config --includes)
	includes=${includes//-I\//-I$system/}
	CC="clang --target=aarch64-linux-gnu --sysroot=$system -fuse-ld=lld -Qunused-arguments $includes" CFLAGS=-O2 \
		build_alias=$(gcc -dumpmachine) host_alias=aarch64-linux-gnu build_module fixtures

	# PHP takes its own path from the first argument, so that its children are emulated too.
	php=$ROOT/build/php
	printf '#!/bin/sh\nexec qemu-aarch64 -L "%s" -0 "$0" "%s" "$@"\n' "$system" "$system/usr/bin/php8.2" >"$php"
	chmod +x "$php"
	JAVA_HOME=$system/usr/lib/jvm/java-17-openjdk-arm64 TEST_OPTIONS="-p $php" run_tests "${chosen_tests[@]}"
}
