# Builds a JDK for musl, which Debian does not have: its JDK 17 with the native parts compiled again from its source.
# They are not optimised, and the JVM has only the serial and parallel collectors.

MUSL_JDK=$CACHE/jdk-17-musl

# The modules whose native libraries are built. The others lose theirs.
MUSL_JDK_MODULES=(java.base java.instrument java.management java.prefs jdk.attach jdk.management jdk.net)

# write_jdk_compilers FOLDER: a gcc and a g++ for the JDK's build. The C++ runtime is glibc's, so the JVM gets its headers
# and, for the little that it links to, .ci/musl_cxx_runtime.c.
write_jdk_compilers() {
	local folder=$1 options
	options="-isystem /usr/include/c++/11 -isystem /usr/include/$(uname -m)-linux-gnu/c++/11"
	options+=" -fno-exceptions -fno-rtti -fno-sized-deallocation -fno-threadsafe-statics '-D__GLIBC_PREREQ(a,b)=0'"
	mkdir -p "$folder"
	# adlc, a tool of the build, needs the whole runtime, and need not run on musl.
	cat >"$folder/g++" <<-END
		#!/bin/sh
		case "\$*" in *tools/adlc*) exec g++-11 "\$@" ;; esac
		exec "$CC" $options -L"$folder" "\$@" -O0 -lstdc++
	END
	cat >"$folder/gcc" <<-END
		#!/bin/sh
		case "\$*" in *c++-header*) exec "$folder/g++" "\$@" ;; esac
		exec "$CC" "\$@" -O0
	END
	chmod +x "$folder"/{gcc,g++}
	"$CC" -fPIC -c -o "$folder/runtime.o" .ci/musl_cxx_runtime.c
	ar rcs "$folder/libstdc++.a" "$folder/runtime.o"
}

# build_jdk_natives SOURCE COMPILERS: leaves them below SOURCE/build/musl/support.
build_jdk_natives() (
	local system
	system=$(uname -m)-unknown-linux-musl
	cd "$1"
	# Only java.desktop needs these.
	sed -i -E 's/(NEEDS_LIB_(ALSA|CUPS|FONTCONFIG|FREETYPE))=true/\1=false/' make/autoconf/libraries.m4
	quietly env -u CC bash configure --{build,host}="$system" CC="$2/gcc" CXX="$2/g++" --with-conf-name=musl \
		--with-boot-jdk="$JDK" --enable-headless-only --disable-{javac-server,warnings-as-errors} \
		--with-native-debug-symbols=none --with-zlib=system --with-version-{pre,opt}= \
		--with-jvm-features=-dtrace,-epsilongc,-g1gc,-jfr,-jvmci,-shenandoahgc,-zgc
	quietly make JOBS="$JOBS" hotspot java.base-launchers "${MUSL_JDK_MODULES[@]/%/-libs}"
)

# Needs use_musl.
provide_musl_jdk() {
	local work=$CACHE/jdk-17-musl-build package home module
	local built=$work/openjdk-17/build/musl/support
	if [[ -d $MUSL_JDK ]]; then
		return
	fi
	install_packages g++-11 unzip zip
	provide_jdk 17
	unpack_debian_sources bookworm "$work" openjdk-17
	say "Building the native parts of JDK 17 for musl"
	write_jdk_compilers "$work/compilers"
	build_jdk_natives "$work/openjdk-17" "$work/compilers"

	# The classes must be of the source's version, which the installed JDK need not be.
	private_apt "$work/packages" deb bookworm
	(cd "$work/packages" && with_retries quietly "${APT[@]}" download openjdk-17-{jdk,jre}-headless)
	for package in "$work"/packages/*.deb; do
		dpkg-deb --extract "$package" "$work/root"
	done
	home=$(echo "$work"/root/usr/lib/jvm/java-17-openjdk-*)
	rm -r "${home:?}"/{bin/*,lib/*.so,lib/server}
	for module in "${MUSL_JDK_MODULES[@]}"; do
		cp -R --remove-destination "$built/modules_libs/$module/." "$home/lib"
	done
	cp "$built/modules_cmds/java.base/java" "$home/bin"
	# Tools need not run on musl.
	ln -s "$JDK"/bin/{jar,javac,javap,jcmd,jstack} "$home/bin"
	quietly "$home/bin/java" -Xshare:dump
	mv "$home" "$MUSL_JDK"
	rm -rf "$work"
}
