# Builds of the module other than the tree's own: for another PHP, for the sanitizers, for fuzzing.

# copy_tree FOLDER: makes it a copy of the sources, keeping what was built there.
copy_tree() {
	install_packages rsync
	mkdir -p "$1"
	rsync -rlpc --delete --exclude=/.git --exclude-from=.gitignore ./ "$1"
}

# enter_copy NAME: moves to a copy of the tree that lasts from run to run.
enter_copy() {
	local copy
	copy=$CACHE/trees/$(cksum <<<"$ROOT" | cut -d' ' -f1)-$1
	install_package_lists tests/*/packages.txt
	copy_tree "$copy"
	cd "$copy"
	ROOT=$copy
}

# Sets the sanitizers' options, and NO_DEEPBIND to the library that must be preloaded ahead of their runtime.
prepare_sanitizers() {
	NO_DEEPBIND=$ROOT/build/no_deepbind.so
	gcc -O2 -shared -fPIC -o "$NO_DEEPBIND" scripts/lib/no_deepbind.c
	# Neither PHP nor the JVM frees everything at exit. The debug build of PHP looks for leaks.
	export ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0:allocator_may_return_null=1
	export UBSAN_OPTIONS=print_stacktrace=1 ZEND_DONT_UNLOAD_MODULES=1
}

# Moves to the copy that gcc builds with AddressSanitizer and UndefinedBehaviorSanitizer, and builds it. Sets
# SANITIZED_PRELOAD to what PHP must preload there.
enter_sanitized_copy() {
	enter_copy sanitizers
	CFLAGS='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer' \
		build_module fixtures
	prepare_sanitizers
	SANITIZED_PRELOAD=$NO_DEEPBIND:$(gcc -print-file-name=libasan.so)
}
