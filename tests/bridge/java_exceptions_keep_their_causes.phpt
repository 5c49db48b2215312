--TEST--
A throwable arrives with its class, message, object and causes
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$error = thrown(fn () => java('bridge.Callers')->wrap(fn () => java('java.lang.Integer')->parseInt('é')));
show($error->javaClass, $error->getMessage(), $error->getPrevious()->javaClass, $error->getPrevious()->getMessage());
show($error->is('java.lang.RuntimeException'), $error->is(java('java.io.IOException')), $error->throwable->getMessage());
$error = thrown(fn () => java('bridge.Callers')->throwCircle());
show($error->getMessage(), $error->getPrevious()->getMessage(), $error->getPrevious()->getPrevious());
show(thrown(fn () => java('bridge.Callers')->throwUnreadable())->getMessage());
show(thrown(fn () => java('java.util.Stack')->new()->pop())->getMessage());
show_thrown(fn () => $error->javaClass = 'a');
show_thrown(fn () => $error->__construct($error->throwable));
show_thrown(fn () => new JniBridge\JavaException(java('java.lang.Object')->new()));
$blank = (new ReflectionClass(JniBridge\JavaException::class))->newInstanceWithoutConstructor();
show_thrown(fn () => $blank->is('java.lang.Error'));
$report = run_php('jnibridge_jvm_class("java.lang.Integer")->parseInt("x");', ['display_errors' => 1])['output'];
show(str_contains($report, 'JniBridge\JavaClass->parseInt('), str_contains($report, 'java.lang.Integer.parseInt('));
--EXPECT--
"java.lang.IllegalStateException" "wrapped" "java.lang.NumberFormatException" "For input string: \"é\""
true false "wrapped"
"first" "second" null
"own message"
""
Error: Cannot modify readonly property JniBridge\JavaException::$javaClass
JniBridge\JniError: This Java\java\lang\Exception has its Java object already, and cannot be constructed again
TypeError: JniBridge\JavaException::__construct(): Argument #1 ($throwable) must be a java.lang.Throwable, java.lang.Object given
JniBridge\JniError: This JavaException was never given a throwable
true true
