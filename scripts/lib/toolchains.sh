# The other PHP builds and JDKs that CI tests with. Each function provides one below $CACHE, once.

# provide_from_conda NAME SPECIFICATION...: a conda-forge environment at $CACHE/NAME.
provide_from_conda() {
	local prefix=$CACHE/$1
	shift
	if [[ -f $prefix/.complete ]]; then
		return
	fi
	command -v micromamba >/dev/null || fail "micromamba is needed to install $* from conda-forge"
	say "Installing $* from conda-forge"
	rm -rf "$prefix"
	with_retries quietly micromamba create -y -p "$prefix" -c conda-forge "$@"
	touch "$prefix/.complete"
}

# Prints the address of the Debian mirror in use.
debian_mirror() {
	local mirror
	apt_get update >/dev/null 2>&1 || true
	mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
	[[ -n $mirror ]] || fail "this needs a Debian mirror, and apt knows none"
	echo "$mirror"
}

# private_apt FOLDER TYPE SUITE [OPTION]...: sets APT to an apt-get that knows one suite of the Debian mirror in use,
# believes that nothing is installed, and keeps all its state in FOLDER.
private_apt() {
	local folder=$1 type=$2 suite=$3 mirror
	shift 3
	mirror=$(debian_mirror)
	rm -rf "$folder"
	mkdir -p "$folder/lists/partial" "$folder/archives/partial"
	echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$folder/sources.list"
	APT=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::Cache=$folder"
		-o "Dir::State=$folder" -o Dir::State::Status=/dev/null -o "APT::Sandbox::User=$(id -un)" "$@")
	with_retries quietly "${APT[@]}" update
}

# unpack_debian_sources SUITE FOLDER PACKAGE...: unpacks each source package, without Debian's patches, at FOLDER/PACKAGE.
unpack_debian_sources() {
	local suite=$1 folder=$2 package archive
	shift 2
	install_packages bzip2 xz-utils
	say "Fetching the source of $*"
	private_apt "$folder" deb-src "$suite"
	(cd "$folder" && with_retries quietly "${APT[@]}" source --download-only "$@")
	for package in "$@"; do
		mkdir "$folder/$package"
		archive=$(find "$folder" -maxdepth 1 -name "${package}_*.orig.tar.*" ! -name '*.asc')
		tar -xf "$archive" -C "$folder/$package" --strip-components=1
	done
}

# Unpacks the source of Debian 13's PHP 8.4 at $CACHE/php-8.4-source.
provide_php_source() {
	local source=$CACHE/php-8.4-source work=$CACHE/php-8.4-download
	if [[ -d $source ]]; then
		return
	fi
	unpack_debian_sources trixie "$work" php8.4
	mv "$work/php8.4" "$source"
	rm -rf "$work"
}

# provide_arm64_system PACKAGE...: unpacks Debian 12's packages for arm64, and all they need, at $CACHE/arm64.
provide_arm64_system() {
	local root=$CACHE/arm64 work=$CACHE/arm64-download package
	if [[ -d $root ]]; then
		return
	fi
	say "Fetching packages for arm64"
	private_apt "$work" deb bookworm -o APT::Architecture=arm64 -o APT::Architectures=arm64
	with_retries quietly "${APT[@]}" install -y --download-only --no-install-recommends "$@"
	for package in "$work"/archives/*.deb; do
		dpkg-deb --extract "$package" "$work/root"
	done
	# Links to absolute paths must stay inside.
	find "$work/root" -lname '/*' -exec sh -c 'ln -sfn "$1$(readlink "$2")" "$2"' - "$root" {} \;
	mv "$work/root" "$root"
	rm -rf "$work"
}

# provide_built_php PREFIX [OPTION]...: builds PHP 8.4 with what the tests need, unless PREFIX has it with these options.
provide_built_php() {
	local prefix=$1 work=$1-build
	shift
	local options=(--disable-all --disable-cgi --disable-phpdbg --enable-ctype --enable-filter --enable-fpm
		--enable-opcache --enable-pcntl --enable-pdo --enable-posix --enable-tokenizer --with-zlib "$@")
	if grep -qsxFe "${options[*]}" "$prefix/.complete"; then
		return
	fi
	provide_php_source
	say "Building ${prefix##*/}"
	rm -rf "$work"
	cp -a "$CACHE/php-8.4-source" "$work"
	(
		cd "$work"
		[[ -f configure ]] || quietly ./buildconf --force
		quietly ./configure --prefix="$prefix" "${options[@]}"
		quietly make -j"$JOBS"
		rm -rf "$prefix"
		quietly make install
	)
	rm -rf "$work"
	echo "${options[*]}" >"$prefix/.complete"
}

# Builds a thread-safe debug PHP 8.4 at $CACHE/php-8.4-zts. It reports leaks on the request heap.
provide_zts_php() {
	install_packages zlib1g-dev
	provide_built_php "$CACHE/php-8.4-zts" --enable-zts --enable-debug
}

# Installs PHPStan from Packagist, and sets PHPSTAN to its phar. The version is fixed, since each finds new things.
provide_phpstan() {
	local version=2.3.7
	local folder=$CACHE/phpstan-$version
	PHPSTAN=$folder/vendor/phpstan/phpstan/phpstan.phar
	if [[ ! -f $PHPSTAN ]]; then
		say "Installing PHPStan $version"
		mkdir -p "$folder"
		COMPOSER_ALLOW_SUPERUSER=1 with_retries quietly composer require --no-interaction --working-dir="$folder" \
			"phpstan/phpstan:$version"
	fi
}

# provide_jdk MAJOR: sets JDK to the home of such a JDK: an installed one, or else conda-forge's.
provide_jdk() {
	for JDK in /usr/lib/jvm/*; do
		if [[ -x $JDK/bin/javac ]] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$JDK/release"; then
			return
		fi
	done
	provide_from_conda "jdk-$1" "openjdk=$1"
	JDK=$CACHE/jdk-$1/lib/jvm
}

# Unpacks Debian's Xdebug for the system's PHP at $CACHE/xdebug. Installing it would turn it on for every script.
provide_xdebug() {
	local folder=$CACHE/xdebug package
	if [[ -f $folder/xdebug.so || $(php-config --prefix) != /usr ]] || ! command -v apt-get >/dev/null; then
		return
	fi
	package=php$(php -n -r 'echo PHP_MAJOR_VERSION, ".", PHP_MINOR_VERSION;')-xdebug
	say "Fetching $package"
	rm -rf "$folder"
	mkdir -p "$folder"
	apt_get update >/dev/null 2>&1 || true
	(cd "$folder" && with_retries quietly apt-get -qq -o "APT::Sandbox::User=$(id -un)" download "$package")
	dpkg-deb --fsys-tarfile "$folder"/*.deb | tar -xO --wildcards '*/xdebug.so' >"$folder/xdebug.so.part"
	mv "$folder/xdebug.so.part" "$folder/xdebug.so"
}
