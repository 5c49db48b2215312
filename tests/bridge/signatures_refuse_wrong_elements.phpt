--TEST--
A value that cannot be the declared element type is an error
--FILE--
<?php

require __DIR__ . '/bridge.inc';

$generics = java('bridge.Generics');
show_thrown(fn () => $generics->longs([1, 'two']));
show_thrown(fn () => $generics->longs([1.5]));
show_thrown(fn () => $generics->longs([[1]]));
show_thrown(fn () => $generics->longs([jnibridge_cast(1, 'int')]));
show_thrown(fn () => $generics->nested([[40000]]));
show_thrown(fn () => $generics->floats([1e300]));
show_thrown(fn () => $generics->letters(['ab']));
show_thrown(fn () => $generics->numbers(['1']));
show_thrown(fn () => $generics->names(['a' => 1]));
show_thrown(fn () => $generics->mixed(['a' => []]));
show_thrown(fn () => $generics->spread(['x']));
show_thrown(fn () => $generics->sharedIds = ['x']);
show_thrown(fn () => $generics->supplyLong(fn () => 'x'));

$ids = java('bridge.Generics.Ids')->new();
$object = java('java.util.Locale')->ROOT;
foreach ([1, 2] as $attempt) {
    show_thrown(fn () => $ids->add($object));
}
show_thrown(fn () => $ids[] = 'x');
show(count($ids), $ids->contains('x'));

show_thrown(fn () => $generics->longSet(java('java.util.HashSet')->new([1])));
show_thrown(fn () => $generics->names(java('java.util.HashMap')->new(['2024' => 'x'])));
echo $generics->longSet(java('java.util.HashSet')->new([jnibridge_cast(1, 'long')])), "\n";
--EXPECT--
TypeError: An element of java.util.List<java.lang.Long> must be of type java.lang.Long, string given
TypeError: An element of java.util.List<java.lang.Long> must be of type java.lang.Long, float given
TypeError: An element of java.util.List<java.lang.Long> must be of type java.lang.Long, array given
TypeError: An element of java.util.List<java.lang.Long> must be of type java.lang.Long, int given
ValueError: An element of java.util.List<java.lang.Short> is out of range for java.lang.Short: 40000
ValueError: 1e+300 is out of range for float
ValueError: An element of java.util.List<java.lang.Character> must be one UTF-16 character to fit java.lang.Character
TypeError: An element of java.util.List<java.lang.Number> must be of type java.lang.Number, string given
TypeError: A value of java.util.Map<java.lang.String, java.lang.String> must be of type java.lang.String, int given
TypeError: A key of java.util.Map<java.lang.Long, java.util.Set<java.util.Map<java.lang.String, java.lang.Double>>> must be of type java.lang.Long, string given
TypeError: An element of java.util.List<java.lang.Long> must be of type java.lang.Long, string given
TypeError: An element of java.util.List<java.lang.Long> must be of type java.lang.Long, string given
TypeError: The result of java.util.function.Supplier.get() must be of type java.lang.Long, string given
TypeError: An argument of java.util.ArrayList.add(java.lang.Object) must be of type java.lang.Long, java.util.Locale given
TypeError: An argument of java.util.ArrayList.add(java.lang.Object) must be of type java.lang.Long, java.util.Locale given
TypeError: An element must be of type java.lang.Long, string given
0 false
TypeError: An argument of bridge.Generics.longSet(java.util.Set) must be of type java.util.Set<java.lang.Long>, but this java.util.HashSet holds a java.lang.Integer; pass an array instead
TypeError: An argument of bridge.Generics.names(java.util.Map) must be of type java.util.Map<java.lang.String, java.lang.String>, but this java.util.HashMap holds a java.lang.Integer; pass an array instead
Set[Long 1]
