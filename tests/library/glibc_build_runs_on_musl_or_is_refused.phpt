--TEST--
On musl, a library that is built for glibc runs if musl has all that it calls, and is otherwise refused
--SKIPIF--
<?php
require __DIR__ . '/../support/helpers.inc';
is_musl() || die('skip only on musl');
?>
--FILE--
<?php
require __DIR__ . '/shipping.inc';

$folder = temporary_folder();
$glibc = compile_library("$folder/libc.so.6", '', '-nostdlib', '-Wl,-soname,libc.so.6');
$options = ['-nostdlib', '-Wl,-z,lazy,--no-as-needed', $glibc];

$source = 'int gnu_get_libc_version(void);' . answer_in_c('return gnu_get_libc_version();');
show_refusal($folder, fn () => answer_of('hosted', compile_library("$folder/libneedy.so", $source, ...$options)));

$source = 'int atoi(const char *);' . answer_in_c('return atoi("42");');
echo answer_of('hosted', compile_library("$folder/libmodest.so", $source, ...$options)), "\n";
?>
--EXPECTF--
Cannot load FOLDER/libneedy.so: it is built for Linux with glibc, and needs more than musl has (%s: gnu_get_libc_version: symbol not found)
42
