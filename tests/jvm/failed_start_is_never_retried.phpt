--TEST--
A JVM that gives up while starting leaves the script running, and is not started again
--SKIPIF--
<?php require __DIR__ . '/../support/helpers.inc'; skip_if_jvm_is_shared(); ?>
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$attempts = [
    ['Too small', [], '-Xmx1k'],
    ['Unrecognized option: -Xnonsense', [], '-Xnonsense'],
    ['/no/such.jar', ['-javaagent:/no/such.jar'], null],
    ['ClassNotFoundException: Missing', ['-Djava.system.class.loader=Missing'], null],
];
foreach ($attempts as [$cause, $options, $variable]) {
    $result = run_php('$options = ' . var_export($options, true) . ';' . <<<'PHP'
        show_thrown(fn () => jnibridge_jvm_start([], $options));
        putenv('JAVA_TOOL_OPTIONS');
        show_thrown(fn () => jnibridge_jvm_class('java.lang.Math'));
        exit(jnibridge_jvm_info() === null ? 7 : 0);
        PHP, [], [], ['JAVA_TOOL_OPTIONS' => $variable]);
    $refusal = 'JniBridge\JniError: The JVM failed to start, and cannot be started again in this process';
    $said = $result['output'] . $result['errors'];
    show([$result['status'], substr_count($result['output'], $refusal), str_contains($said, $cause)]);
}
?>
--EXPECT--
[7,2,true]
[7,2,true]
[7,2,true]
[7,2,true]
