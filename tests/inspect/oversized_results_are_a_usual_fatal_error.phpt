--TEST--
A result far past memory_limit is the usual fatal error, and shutdown functions run
--SKIPIF--
<?php if (getenv('SKIP_ASAN')) die('skip not under the sanitizers'); ?>
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$counts = ['jnibridge_ast' => 60000, 'jnibridge_ast_table' => 90000, 'jnibridge_opcodes' => 40000];
foreach ($counts as $function => $count) {
    $result = run_php("
        register_shutdown_function(fn () => print 'shutdown');
        $function('<?php ' . str_repeat('f(\$a, \$b);', $count));
    ", ['memory_limit' => '32M', 'display_errors' => 1]);
    echo $result['status'], ' ', strtok(trim($result['output']), '('), ' ', substr($result['output'], -8), "\n";
}
?>
--EXPECTF--
255 Fatal error: Allowed memory size of 33554432 bytes exhausted%s shutdown
255 Fatal error: Allowed memory size of 33554432 bytes exhausted%s shutdown
255 Fatal error: Allowed memory size of 33554432 bytes exhausted%s shutdown
