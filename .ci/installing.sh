# The stages that install jnibridge as its users do, outside the checkout.

MAIN_JOB_PACKAGES=(liblz4-java liblz4-jni)

# check_main_job COMMAND PHP...: runs a real JNI library through the extension and through the command.
check_main_job() {
	local command=$1 jar=/usr/share/java/lz4-java.jar class=net.jpountz.xxhash.XXHashJNI hash natives
	shift
	hash=$("$@" -r "jnibridge_load_library('lz4-java', ['$jar']);
		echo jnibridge_class('$class')->XXH32('hello', 0, 5, 0);" 2>&1) || true
	[[ $hash == -83855367 ]] || fail "the installed extension gave '$hash'"
	natives=$("$@" "$command" natives lz4-java --classpath "$jar" 2>&1) || true
	[[ $natives == *XXH32* ]] || fail "the installed command gave '$natives'"
}

# install_from SOURCE BUILD_FOLDER: takes the steps that PIE takes, and tries the result with the source gone.
install_from() {
	local source=$1 build=$2 root=$work/root-${1##*/} extensions
	extensions=$root$(php-config --extension-dir)
	(cd "$source" && quietly phpize)
	mkdir -p "$build"
	touch "$work/started"
	(
		cd "$build"
		CFLAGS=-O0 quietly "$source/configure" --with-php-config="$(command -v php-config)"
		quietly make -j"$JOBS"
		quietly make install INSTALL_ROOT="$root"
	)
	# phpize's own configure script edits config.h.in, where it may.
	if [[ $build != "$source" && -n $(find "$source" -type f -newer "$work/started" ! -name config.h.in) ]]; then
		fail "the build in another folder wrote to its source"
	fi
	(cd "$build" && quietly make clean)
	[[ ! -e $build/build/generated ]] || fail "make clean left the generated files"
	rm -rf "$source" "$build"
	cd /
	check_main_job "$root$(php-config --prefix)/bin/jnibridge" php -n -d "extension_dir=$extensions" -d extension=jnibridge
	cd "$ROOT"
}

# Installs the last commit: from a source archive, built out of tree, and from a git URL.
stage_package() {
	install_package_lists
	install_packages composer git "${MAIN_JOB_PACKAGES[@]}"
	# Debian 12's Composer is older than the php-ext key, which its checks for publishing refuse.
	COMPOSER_ALLOW_SUPERUSER=1 quietly composer validate --no-check-publish --no-check-lock
	work=$(mktemp -d)
	trap 'rm -rf "$work"' EXIT

	say "Installing from a source archive"
	git archive --prefix=archive/ --output="$work/jnibridge.tar.gz" HEAD
	tar -xzf "$work/jnibridge.tar.gz" -C "$work"
	install_from "$work/archive" "$work/objects"

	say "Installing from a git URL"
	quietly git clone "file://$ROOT" "$work/clone"
	install_from "$work/clone" "$work/clone"
}

# Compiles the extension into PHP, inside PHP's own source tree.
stage_static() {
	local php=$CACHE/php-8.4-static
	install_package_lists
	install_packages "${MAIN_JOB_PACKAGES[@]}"
	provide_php_source
	say "Building PHP 8.4 with --enable-jnibridge"
	rm -rf "$php"
	cp -a "$CACHE/php-8.4-source" "$php"
	copy_tree "$php/ext/jnibridge"
	(
		cd "$php"
		quietly ./buildconf --force
		CFLAGS=-O0 quietly ./configure --disable-all --disable-cgi --disable-phpdbg --enable-jnibridge
		quietly make -j"$JOBS"
	)
	check_main_job "$ROOT/bin/jnibridge" "$php/sapi/cli/php" -n
	rm -rf "$php"
}
