# The stage for musl, the C library of Alpine Linux. Debian has its compiler, and the rest is built from source.

MUSL=$CACHE/musl

# The tests that need no JVM in PHP's process. Most of tests/library is left out, since it runs Debian's JNI libraries,
# which need glibc.
MUSL_TESTS=(
	tests/{bytecode,class_file,host,inliner,inspect,java,module,survey,tokens}
	tests/jvm/jdk_libraries_find_the_jvm_by_name.phpt
	tests/library/{characters_,damaged_,extraction_,glibc_build_,library_finds_the_host_,missing_library_}*.phpt
	tests/library/{published_jar_brings_,published_jar_gives_musl_,search_obeys_,thread_with_}*.phpt
)

# The tests that use a JVM.
MUSL_JVM_TESTS=(
	tests/{bridge,classes,fpm,jdbc,jvm,lifetimes,once,pdo,shared,threads}/*.phpt
	tests/library/{conformance_,example_library_,jffi_,jna_,manifest_,one_file_,system_symbols_}*.phpt
)

# Those among them that run Debian's lz4 or SQLite library, or need AWT's, which is not built.
NEEDS_GLIBC='/(classes_come_in_any|example_pdf|ids_and_counts|preloading_declares_no_java|short_soak|sqlite_rows_equal)'

# Writes $MUSL/bin/gcc: Debian's musl-gcc, with the kernel's headers and the libraries at $MUSL. It runs gcc 11, since the
# unwinder of later versions calls glibc, and OPcache's JIT uses that unwinder.
write_musl_compiler() {
	mkdir -p "$MUSL"/{bin,include,lib}
	ln -s /usr/include/{linux,asm-generic,"$(uname -m)-linux-gnu/asm"} "$MUSL/include"
	printf '#!/bin/sh\nREALGCC=gcc-11 exec musl-gcc -isystem "%s" -L"%s" -Wl,--eh-frame-hdr,-rpath,"%s" "$@"\n' "$MUSL"/{include,lib,lib} \
		>"$MUSL/bin/gcc"
	chmod +x "$MUSL/bin/gcc"
	# PHP's configure asks ldd which C library this is.
	ln -s /lib/ld-musl-*.so.1 "$MUSL/bin/ldd"
}

# Builds the libraries that PHP and the module need, at $MUSL.
provide_musl_libraries() {
	local work=$CACHE/musl-build library
	if [[ -f $MUSL/.complete ]]; then
		return
	fi
	install_packages cmake
	unpack_debian_sources bookworm "$work" libdeflate libffi libzip zlib
	say "Building them for musl"
	rm -rf "$MUSL"
	write_musl_compiler
	(cd "$work/zlib" && quietly ./configure --prefix="$MUSL")
	(cd "$work/libffi" && quietly ./configure --prefix="$MUSL" --disable-{docs,multi-os-directory,static})
	for library in zlib libffi libdeflate; do
		quietly make -C "$work/$library" -j"$JOBS" install PREFIX="$MUSL"
	done
	quietly cmake -S "$work/libzip" -B "$work/libzip" -DCMAKE_{INSTALL_PREFIX,PREFIX_PATH}="$MUSL" \
		-DCMAKE_INSTALL_LIBDIR=lib -DBUILD_{DOC,EXAMPLES,REGRESS,TOOLS}=OFF -DENABLE_{BZIP2,GNUTLS,LZMA,MBEDTLS,OPENSSL}=OFF
	quietly make -C "$work/libzip" -j"$JOBS" install
	rm -rf "$work"
	touch "$MUSL/.complete"
}

# Makes musl's compiler, libraries and PHP the ones in use.
use_musl() {
	install_package_lists
	install_packages gcc-11 musl-tools
	export CC=$MUSL/bin/gcc PATH=$MUSL/bin:$PATH PKG_CONFIG_LIBDIR=$MUSL/lib/pkgconfig
	CFLAGS=-O0 provide_musl_libraries
	provide_built_php "$CACHE/php-8.4-musl" --enable-debug --build="$(uname -m)-linux-musl"
	PATH=$CACHE/php-8.4-musl/bin:$PATH
}

# Builds the module and the fixtures for musl, in a copy of the tree.
enter_musl_copy() {
	enter_copy musl
	build_module fixtures
}

stage_musl() {
	((${#chosen_tests[@]} > 0)) || chosen_tests=("${MUSL_TESTS[@]}")
	use_musl
	enter_musl_copy
	run_tests "${chosen_tests[@]}"
}

# Not among the usual stages: runs the tests of the JVM on a JDK that is built for musl, embedded and shared.
stage_musl_jvm() {
	((${#chosen_tests[@]} > 0)) ||
		mapfile -t chosen_tests < <(printf '%s\n' "${MUSL_JVM_TESTS[@]}" | grep -vE "$NEEDS_GLIBC")
	use_musl
	provide_musl_jdk
	enter_musl_copy
	JAVA_HOME=$MUSL_JDK run_tests "${chosen_tests[@]}"
}
