--TEST--
A subclass overrides, is called from its constructor, and reaches protected members and super
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$class = java('bridge.Shape');
$square = jnibridge_jvm_extend('bridge.Shape', [
    'area' => fn ($self) => $self->sides ** 2,
    'name' => fn ($self) => 'square ' . $self->super->name(),
    'greet' => fn ($self, string $whom, int $times) => strtoupper($self->super->greet($whom, $times)),
], 4);
show($square->label, $square->describe(), $square->draw(), jnibridge_instance_of($square, $class));
show(jnibridge_jvm_extend('bridge.Shape', ['area' => fn ($self) => $self->sides], 'label', 1, 2, 3)->area());
$squares = jnibridge_jvm_extend('java.util.AbstractList', ['size' => fn () => 3, 'get' => fn ($self, $i) => $i * $i]);
show((string) $squares, jnibridge_to_php($squares));
show_thrown(fn () => jnibridge_jvm_extend('bridge.Shape', ['name' => fn () => throw new LogicException('early')], 4));
show_thrown(fn () => jnibridge_jvm_extend('bridge.Shape', [], 1.5));
show_thrown(fn () => jnibridge_jvm_extend('bridge.Shape', ['hidden' => fn () => 1], 4));
show_thrown(fn () => jnibridge_jvm_extend('java.lang.String', []));
--EXPECT--
"square shape" "square shape 16.0 HELLO YOUHELLO YOU" null true
3.0
"[0, 1, 4]" [0,1,4]
LogicException: early
TypeError: bridge.Shape.new(float) matches no method. Candidates:
  new(int)
  new(java.lang.String, int...)
JniBridge\LinkError: bridge.Shape has no method hidden that this function can override
JniBridge\LinkError: java.lang.String cannot be extended: it is final
