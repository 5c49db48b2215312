--TEST--
PHP implements a hosted interface with several methods, and extends a hosted class
--FILE--
<?php
require __DIR__ . '/half.inc';

$visitor = jnibridge_jvm_implement(half('Shape$Visitor'), new class {
    public function visit(int $area): string
    {
        return "area $area";
    }
});
$square = jnibridge_jvm_extend(half('Shape'), [
    'area' => fn ($self) => $self->scale ** 2,
    'accept' => fn ($self, $visitor) => strtoupper($self->super->accept($visitor)),
], 3);
show($square->accept($visitor), jnibridge_instance_of($square, 'half.Shape'));

$both = jnibridge_jvm_implement([half('Shape$Visitor'), jnibridge_class('java.lang.Runnable')], []);
show(jnibridge_instance_of($both, 'java.lang.Runnable'));
echo thrown(fn () => $square->accept($both))::class, "\n";
echo thrown(fn () => jnibridge_jvm_implement([half('Shape$Visitor'), 1], []))->getMessage(), "\n";
echo thrown(fn () => jnibridge_jvm_extend(half('Shape'), ['finalize' => fn () => null], 1))->getMessage(), "\n";
show(jnibridge_jvm_extend(half('Shape'), ['corners' => fn () => 4], 1)->countCorners());
?>
--EXPECT--
"AREA 9" true
true
JniBridge\LinkError
A type is named by a string or a JavaClass, int given
Cannot override finalize() of a hosted class: it runs where PHP code cannot
4
