--TEST--
A generic signature is the declared type of a callback's result
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$generics = java('bridge.Generics');
$one = fn () => 1;
echo $generics->supplyAny(fn () => 1), "\n";
echo $generics->supplyLong(fn () => 1), "\n";
echo $generics->supplyInt(fn () => 1), "\n";
echo $generics->supplyId(fn () => 1), "\n";
echo $generics->supplyLong(jnibridge_cast(fn () => 1, 'java.util.function.Supplier')), "\n";
echo $generics->apply(fn ($key) => [1, 2]), "\n";
echo $generics->call(fn () => 'dropped'), "\n";
echo $generics->supplyEach([fn () => 1, fn () => 2]), "\n";
echo $generics->supplyAs(java('java.lang.Short'), fn () => 1), "\n";
echo $generics->supplyBoth($one, $one), "\n";
show($generics->areSame($one, $one));

echo $generics->supplyAny(jnibridge_jvm_implement('bridge.Generics$IdSource', fn () => 1)), "\n";
foreach ([1, 2] as $attempt) {
    echo $generics->supplyLong(jnibridge_jvm_implement('java.util.function.Supplier', ['get' => fn () => 1])), "\n";
}
$methods = ['ids' => fn () => [1], 'prices' => fn () => ['42' => 1]];
echo $generics->browse(jnibridge_jvm_implement('bridge.Generics$Catalog', $methods)), "\n";
$report = jnibridge_jvm_extend('bridge.Generics$LongReport', ['total' => fn () => 3], [1]);
echo $report->given, ' ', $report->print(), "\n";
jnibridge_register_natives($generics, ['boundIds' => fn () => [1]]);
echo $generics->describe($generics->boundIds()), "\n";

// What a callback is given knows its type too.
$fill = fn ($ids) => $ids->add(1);
echo $generics->collect($fill), $generics->collect(jnibridge_jvm_implement('java.util.function.Consumer', $fill)), "\n";
echo $generics->load(fn ($sizes) => $sizes[42] = 1), "\n";
--EXPECT--
Integer 1
Long 1
Integer 1
Long 1
Long 1
[Long 1, Long 2]
null
Object[Long 1, Long 2]
Short 1
[Long 1, Short 1]
true
Long 1
Long 1
Long 1
[[Long 1], {String 42: Float 1.0}]
Set[Long 1] Long 3
[Long 1]
[Long 1][Long 1]
{String 42: Short 1}
