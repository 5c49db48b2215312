--TEST--
As under java, the C library and a preloaded one come first, and a library sees the live environment
--SKIPIF--
<?php getenv('SKIP_ASAN') && die('skip not under the sanitizers, which forbid RTLD_DEEPBIND'); ?>
--FILE--
<?php
require __DIR__ . '/shipping.inc';

$folder = temporary_folder();

echo "a free() of its own\n";
$source = "#include <string.h>\nstatic int frees; void free(void *block) { frees++; }";
show_answers(compile_library("$folder/libfree.so", $source . answer_in_c('free(strdup("a")); return frees;'), '-fno-builtin'));

echo "preloaded\n";
$preloaded = compile_library("$folder/libpreloaded.so", 'long gethostid(void) { return 7; }');
$library = compile_library("$folder/libasks.so", 'long gethostid(void);' . answer_in_c('return gethostid();'));
show_answers($library, ['LD_PRELOAD' => $preloaded]);

echo "the environment\n";
$source = "#include <string.h>\nextern char **environ;"
    . answer_in_c('int n = 0; for (char **at = environ; *at; at++) n += !strncmp(*at, "ADDED_", 6); return n;');
$library = compile_library("$folder/libenviron.so", $source);
echo answer_of('hosted', $library), "\n";
foreach (range(1, 100) as $number) {
    putenv("ADDED_$number=yes");
}
echo answer_of('hosted', $library), "\n";
?>
--EXPECT--
a free() of its own
hosted: 0
embedded: 0
preloaded
hosted: 7
embedded: 7
the environment
0
100
