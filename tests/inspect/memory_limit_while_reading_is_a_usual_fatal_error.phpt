--TEST--
Passing memory_limit in the scanner, the parser or lint's rows is the usual fatal error, and compiling still works
--SKIPIF--
<?php if (getenv('SKIP_ASAN')) die('skip not under the sanitizers'); ?>
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$calls = [
    'jnibridge_ast($code)',
    'jnibridge_ast_table($code)',
    'jnibridge_tokens($code)',
    'jnibridge_tokens($code, 1)',
    'jnibridge_token_table($code)',
    '(new Fiber(jnibridge_ast(...)))->start($code)',
    'unset($code); jnibridge_ast("<?php <<<A\n" . str_repeat("a", 5000000) . "\nA;")',
    'jnibridge_lint(\'<?php "\' . str_repeat(\'\400\', 50000) . \'";\')',
];
foreach ($calls as $call) {
    $result = run_php("
        \$spare = str_repeat(' ', 200000);
        register_shutdown_function(function () use (&\$spare) {
            \$spare = null;
            ini_set('memory_limit', '1G');
            echo eval('return <<<A\n\t1\n\tA;');
            echo count(jnibridge_tokens('<?php ;', 1)), count(jnibridge_ast('<?php ;'));
        });
        \$code = '<?php ' . str_repeat('f(\$a, \$b);', 500000);
        $call;
    ", ['memory_limit' => '16M', 'display_errors' => 1]);
    echo $result['status'], ' ', preg_replace('/ exhausted.*\n/', ' exhausted ', trim($result['output'])), "\n";
}
?>
--EXPECT--
255 Fatal error: Allowed memory size of 16777216 bytes exhausted 124
255 Fatal error: Allowed memory size of 16777216 bytes exhausted 124
255 Fatal error: Allowed memory size of 16777216 bytes exhausted 124
255 Fatal error: Allowed memory size of 16777216 bytes exhausted 124
255 Fatal error: Allowed memory size of 16777216 bytes exhausted 124
255 Fatal error: Allowed memory size of 16777216 bytes exhausted 124
255 Fatal error: Allowed memory size of 16777216 bytes exhausted 124
255 Fatal error: Allowed memory size of 16777216 bytes exhausted 124
