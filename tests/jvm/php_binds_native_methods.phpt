--TEST--
Closures bind to native methods of every type, all or nothing
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$natives = fixture('Natives');
jnibridge_register_natives($natives, [
    'add(II)I' => fn ($class, int $a, int $b) => $a + $b,
    'greet' => fn ($self, string $name) => $self->getClass()->getSimpleName() . " greets $name",
    'everyType' => function ($class, ...$values) {
        show(jnibridge_to_php($values));
        return -0.25;
    },
    'giveBoolean' => fn () => true,
    'giveByte' => fn () => -128,
    'giveChar' => fn () => "\u{FFFE}",
    'giveShort' => fn () => -32768,
    'giveLong' => fn () => PHP_INT_MIN,
    'giveFloat' => fn () => 1.5,
    'giveNothing' => fn () => null,
]);
show($natives->addTwice(14));
show($natives->new()->greet('you'));
show($natives->everyType(true, -1, 'é', -2, -3, -1 << 40, 0.5, 0.1, 'text', [1, 2]));
show($natives->giveAll());

show_thrown(fn () => jnibridge_register_natives($natives, ['add' => fn () => 0, 'addTwice' => fn () => 0]));
show($natives->add(1, 2));
show_thrown(fn () => jnibridge_register_natives(java('java.lang.System'), ['nanoTime' => fn () => 0]));

jnibridge_unregister_natives($natives);
show_java_thrown(fn () => $natives->addTwice(1));
?>
--EXPECTF--
42
"Natives greets you"
[true,-1,"é",-2,-3,-1099511627776,0.5,0.1,"text",[1,2]]
-0.25
"true -128 65534 -32768 -9223372036854775808 1.5"
JniBridge\LinkError: fixture.Natives declares no native method addTwice
3
JniBridge\LinkError: Cannot bind java.lang.System.nanoTime()J: the JDK's own methods cannot be replaced
java.lang.UnsatisfiedLinkError
