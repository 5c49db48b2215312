--TEST--
In both runtimes a library gets its own functions and its dependency's, not PHP's of the same name
--SKIPIF--
<?php getenv('SKIP_ASAN') && die('skip not under the sanitizers, which forbid RTLD_DEEPBIND'); ?>
--FILE--
<?php
require __DIR__ . '/shipping.inc';

$folder = temporary_folder();
compile_library("$folder/libneeded.so", 'int zend_hash_func(void) { return 300; }');
show_answers(compile_library(
    "$folder/libown.so",
    'int zend_hash_func(void);
    int SHA1(long number) { return number + 1; }
    int zend_ce_exception = 20;
    static int early;
    __attribute__((constructor)) static void start(void) { early = SHA1(3999); }'
        . answer_in_c('return early + zend_hash_func() + zend_ce_exception + SHA1(0);'),
    "$folder/libneeded.so",
));
?>
--EXPECT--
hosted: 4321
embedded: 4321
