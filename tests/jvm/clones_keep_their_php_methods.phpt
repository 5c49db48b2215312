--TEST--
A clone of a PHP subclass's instance keeps its methods after the original is dropped
--FILE--
<?php
require __DIR__ . '/jvm.inc';

function collect(): void
{
    java('java.lang.System')->gc();
    gc_collect_cycles();
}

$method = fn ($self) => 'size ' . $self->size();
$watched = WeakReference::create($method);
$clone = jnibridge_jvm_extend('java.util.ArrayList', ['toString' => $method], [1, 2])->clone();
unset($method);
collect();
$clone->add(3);
echo $clone, "\n";

unset($clone);
collect();
show($watched->get());
?>
--EXPECT--
size 3
null
