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
    'jnibridge_lint(\'<?php "\' . str_repeat(\'\400\', 50000) . \'";\')',
];
foreach ($calls as $call) {
    $result = run_php("
        register_shutdown_function(function () {
            ini_set('memory_limit', '1G');
            echo eval('return 1;'), count(jnibridge_tokens('<?php ;', 1)), count(jnibridge_ast('<?php ;'));
        });
        \$code = '<?php ' . str_repeat('f(\$a, \$b);', 500000);
        $call;
    ", ['memory_limit' => '16M', 'display_errors' => 1]);
    echo $result['status'], ' ', strtok(trim($result['output']), '('), substr($result['output'], -3), "\n";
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
