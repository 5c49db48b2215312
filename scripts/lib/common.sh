# Shared by the scripts, which source it: installs what is missing and builds the module.
# Sourcing it changes to the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

JOBS=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

# Other PHP builds, JDKs and tools. They stand outside the tree, where `make clean` deletes every shared library.
CACHE=${JNIBRIDGE_CACHE:-${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/jnibridge}

# phpize refuses a path with white space, so such a tree is reached through a link.
if [[ $PWD == *[[:space:]]* ]]; then
	link=$CACHE/links/$(cksum <<<"$PWD" | cut -d' ' -f1)
	mkdir -p "$CACHE/links"
	ln -sfn "$PWD" "$link"
	cd "$link"
fi
ROOT=$PWD

say() {
	printf '==> %s\n' "$*" >&2
}

fail() {
	printf '%s: %s\n' "${0##*/}" "$*" >&2
	exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
	local output status=0
	output=$("$@" 2>&1) || status=$?
	if ((status != 0)); then
		tail -n 100 <<<"$output" >&2
	fi
	return "$status"
}

# Runs a command that downloads something, up to three times.
with_retries() {
	"$@" || { sleep 5 && "$@"; } || { sleep 20 && "$@"; }
}

as_root() {
	if ((EUID == 0)); then
		"$@"
	else
		sudo "$@"
	fi
}

apt_get() {
	as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3 "$@"
}

# Installs those of the named Debian packages that are missing.
install_packages() {
	if ! command -v apt-get >/dev/null; then
		say "This system has no apt-get. Make sure that it has the like of: $*"
		return
	fi
	local package installed missing=()
	installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
	for package in "$@"; do
		grep -qxF "$package" <<<"$installed" || missing+=("$package")
	done
	if ((${#missing[@]} == 0)); then
		return
	fi
	say "Installing ${missing[*]}"
	# One unreachable source makes the update fail, yet the others may hold all that is needed.
	apt_get update >/dev/null 2>&1 || true
	with_retries quietly apt_get install -y --no-install-recommends "${missing[@]}"
}

# Installs the build's own packages, and those in the given lists: one package a line, # for comments.
install_package_lists() {
	local packages
	packages=$(awk '{ sub(/#.*/, "") } NF { print $1 }' scripts/packages.txt "$@" | sort -u)
	# shellcheck disable=SC2086 # Package names hold no spaces.
	install_packages $packages
}

# Changes when files come or go, or the rules for them change.
layout_digest() {
	{
		find src -type f \( -name '*.c' -o -name '*.re' -o -name '*.y' \) | sort
		cksum config.m4 Makefile.frag tests/Makefile.frag
	} | cksum
}

# Configures the tree, unless it is configured for these files, this compiler and this PHP.
configure_module() {
	local compiler=${CC:-cc} stamp=build/configuration toolchain layout
	if command -v ccache >/dev/null; then
		compiler="ccache ${compiler#ccache }"
		export CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1
	fi
	toolchain="$ROOT $compiler ${CFLAGS:-} $(php-config --version)"
	layout=$(layout_digest)
	if [[ -f Makefile && -f $stamp && $(<"$stamp") == "$toolchain"$'\n'"$layout" ]]; then
		return
	fi

	say "Configuring"
	if ! grep -qsxF "$toolchain" "$stamp"; then
		# Objects know neither the flags nor the PHP that they were compiled for.
		find jnibridge.* src \( -name '*.lo' -o -name '*.dep' \) -delete
		rm -rf build/generated
	fi
	quietly phpize
	CC=$compiler quietly ./configure
	printf '%s\n' "$toolchain" "$layout" >"$stamp"
}

# Builds modules/jnibridge.so, and any further make targets named, such as `fixtures`.
build_module() {
	configure_module
	say "Building"
	quietly make -s -j"$JOBS" LIBTOOL="bash $ROOT/libtool --silent" all "$@"
}
