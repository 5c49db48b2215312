--TEST--
Making a JavaException does not outlast an exit() or a JniError in the throwable's own methods
--FILE--
<?php
require __DIR__ . '/jvm.inc';

foreach (['getMessage', 'getCause'] as $method) {
    $methods = [$method => fn ($self) => $self->absent()];
    echo get_class(thrown(fn () => jnibridge_jvm_extend('java.lang.RuntimeException', $methods))), "\n";
    show_php("
        jnibridge_jvm_extend('java.lang.RuntimeException', ['$method' => fn () => exit(3)]);
        echo 'still running';
    ");
}
?>
--EXPECT--
JniBridge\LinkError
status 3
JniBridge\LinkError
status 3
