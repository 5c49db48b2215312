# The stage that follows the Dockerfile with no Docker: each of its stages is a folder, and RUN runs in a chroot there.
# It needs root, or sudo, with the right to make namespaces.

IMAGE_BASE=$CACHE/image-base

# What the official PHP image has installed beside PHP.
IMAGE_BASE_PACKAGES=(autoconf ca-certificates curl dpkg-dev file g++ gcc libc6-dev make pkg-config re2c xz-utils)

# in_root ROOT COMMAND...: runs it with that root, its own processes, and none of this environment. CFLAGS saves time.
in_root() {
	local root=$1
	shift
	as_root unshare --fork --pid --kill-child --mount-proc="$root/proc" chroot "$root" env -i CFLAGS=-O0 HOME=/root \
		PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$@" </dev/null
}

# Stands in for the official image: a bare Debian 12 with those packages, Debian's PHP, and a docker-php-ext-enable.
provide_image_base() {
	local root=$IMAGE_BASE.part mirror
	if [[ -d $IMAGE_BASE ]]; then
		return
	fi
	install_packages debootstrap
	say "Making a system like the official PHP image"
	mirror=$(debian_mirror)
	as_root rm -rf "$root"
	quietly as_root debootstrap --variant=minbase --include=ca-certificates bookworm "$root" "$mirror"
	# dpkg need not wait for the disk.
	in_root "$root" sh -c 'echo force-unsafe-io >/etc/dpkg/dpkg.cfg.d/speed'
	quietly in_root "$root" apt-get install -y --no-install-recommends "${IMAGE_BASE_PACKAGES[@]}" php8.2-{cli,dev}
	in_root "$root" sh -c 'rm -rf /usr/share/man/* /var/lib/apt/lists/* /var/cache/apt/archives/*.deb'
	printf '#!/bin/sh\necho "extension=$1" >"/etc/php/8.2/cli/conf.d/$1.ini"\n' |
		as_root install /dev/stdin "$root/usr/local/bin/docker-php-ext-enable"
	as_root mv "$root" "$IMAGE_BASE"
}

# copy_into ROOT [--from=STAGE] SOURCE TARGET: Docker's COPY, for a folder.
copy_into() {
	local root=$1
	shift
	if [[ $1 == --from=* ]]; then
		as_root rsync -a "$work/${1#--from=}$2/" "$root$3"
	else
		as_root rsync -a --exclude-from=.dockerignore "$1/" "$root$2"
	fi
}

# Leaves each named stage at $work/NAME, and the last at $work/final.
follow_dockerfile() {
	local instruction rest words base root
	# shellcheck disable=SC2162 # A backslash joins lines, as it does for Docker.
	while read instruction rest; do
		read -ra words <<<"$rest"
		case $instruction in
		ARG) ;;
		FROM)
			base=$work/${words[0]}
			[[ ${words[0]} != php:*-bookworm ]] || base=$IMAGE_BASE
			root=$work/${words[2]:-final}
			as_root cp -a "$base" "$root"
			;;
		COPY) copy_into "$root" "${words[@]}" ;;
		RUN)
			say "RUN ${words[*]}"
			quietly in_root "$root" sh -c "$rest"
			;;
		*) fail "the Dockerfile has $instruction, which this stage cannot follow" ;;
		esac
	done < <(grep -vE '^(#|$)' Dockerfile)
}

# check_image ROOT: it has no JDK, installs a jar by its coordinates, runs that on both kinds of JVM, and runs a JNI library.
check_image() {
	local root=$1 kind answer
	local project='{"extra": {"jnibridge": {"maven": ["org.apache.commons:commons-lang3:debian"],
		"repositories": {"debian": "file:///usr/share/maven-repo", "central": false}}}}'
	local script='jnibridge_jvm_start(require "/srv/vendor/jnibridge/classpath.php");
		echo Java\org\apache\commons\lang3\StringUtils::capitalize("jar");'
	if in_root "$root" sh -c 'command -v javac || command -v bison'; then
		fail "the image has the build's tools"
	fi
	quietly in_root "$root" sh -c 'cd /srv && echo "$0" >composer.json && jnibridge install' "$project"
	for kind in embedded shared; do
		answer=$(in_root "$root" php -d "jnibridge.jvm=$kind" -r "$script" 2>&1) || true
		[[ $answer == Jar ]] || fail "the image's $kind JVM gave '$answer'"
	done
	quietly in_root "$root" php -r 'exit(in_array("jdbc", PDO::getAvailableDrivers()) ? 0 : 1);' ||
		fail "the image lacks the PDO driver"
	quietly in_root "$root" sh -c "apt-get update && apt-get install -y --no-install-recommends ${MAIN_JOB_PACKAGES[*]}"
	check_main_job "$(in_root "$root" which jnibridge)" in_root "$root" php
}

stage_image() {
	install_packages rsync
	provide_image_base
	work=$(mktemp -d "$CACHE/image.XXXXXX")
	trap 'as_root rm -rf "$work"' EXIT
	follow_dockerfile
	check_image "$work/final"
}
