--TEST--
Whatever the type of its result, a method that returns zero has returned and one that throws has thrown
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$zeros = java('java.nio.ByteBuffer')->allocate(8);
foreach (['get', 'getChar', 'getShort', 'getInt', 'getLong', 'getFloat', 'getDouble'] as $getter) {
    show([$zeros->$getter(0), thrown(fn () => $zeros->$getter(8))->javaClass]);
}
$bits = java('java.util.BitSet');
show([$bits->new()->get(0), thrown(fn () => $bits->new()->get(-1))->javaClass]);
$nulls = java('java.util.ArrayList')->new([null]);
show([$nulls->get(0), thrown(fn () => $nulls->get(1))->javaClass]);
show_java_thrown(fn () => java('java.lang.Math')->floorDiv(1, 0));
show_java_thrown(fn () => $bits->new(-1));
?>
--EXPECT--
[0,"java.lang.IndexOutOfBoundsException"]
["\u0000","java.lang.IndexOutOfBoundsException"]
[0,"java.lang.IndexOutOfBoundsException"]
[0,"java.lang.IndexOutOfBoundsException"]
[0,"java.lang.IndexOutOfBoundsException"]
[0.0,"java.lang.IndexOutOfBoundsException"]
[0.0,"java.lang.IndexOutOfBoundsException"]
[false,"java.lang.IndexOutOfBoundsException"]
[null,"java.lang.IndexOutOfBoundsException"]
java.lang.ArithmeticException
java.lang.NegativeArraySizeException
