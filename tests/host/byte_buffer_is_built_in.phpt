--TEST--
ByteBuffer keeps its position, limit and order, shares its memory, and checks its bounds
--FILE--
<?php
require __DIR__ . '/host.inc';

$class = jnibridge_class('java.nio.ByteBuffer');
$failure = fn (Closure $work) => print(thrown($work)->javaClass . "\n");
foreach ([$class->allocate(16), $class->allocateDirect(16)] as $buffer) {
    $buffer->putShort(-2)->order(jnibridge_class('java.nio.ByteOrder')->LITTLE_ENDIAN)->putInt(258)->put('abc')->flip();
    echo $buffer, ' ', bin2hex(jnibridge_to_php($buffer)), ' ', json_encode($buffer->isDirect()), "\n";
    $slice = $buffer->position(6)->slice();
    $slice->put(1, ord('X'));
    $buffer->get($bytes = bytes(3));
    echo "$slice $bytes ", $buffer->getInt(2), ' ', $buffer->clear()->putDouble(8, 1.5)->getDouble(8), "\n";
    $failure(fn () => $slice->getInt());
    $failure(fn () => $slice->put('four'));
    $failure(fn () => $slice->get(3));
    $failure(fn () => $slice->position(4));
    $failure(fn () => $slice->asReadOnlyBuffer()->put(0, 1));

    // Its fields are closed, so no access can leave its memory.
    echo thrown(fn () => $slice->limit = 1 << 30)::class, "\n";
}
$wrapped = $class->wrap($array = bytes('abcdef'), 2, 3);
$wrapped->put('Z');
echo "$array $wrapped ", json_encode($wrapped->array() == $array), "\n";
echo json_encode([$wrapped->equals($class->wrap('de')), $wrapped->equals($class->wrap('dx')), $wrapped->hashCode()]);
echo "\n";
$failure(fn () => $class->allocateDirect(-1));
?>
--EXPECT--
java.nio.HeapByteBuffer[pos=0 lim=9 cap=16] fffe02010000616263 false
java.nio.HeapByteBuffer[pos=0 lim=3 cap=3] aXc 258 1.5
java.nio.BufferUnderflowException
java.nio.BufferOverflowException
java.lang.IndexOutOfBoundsException
java.lang.IllegalArgumentException
java.nio.ReadOnlyBufferException
JniBridge\LinkError
java.nio.DirectByteBuffer[pos=0 lim=9 cap=16] fffe02010000616263 true
java.nio.DirectByteBuffer[pos=0 lim=3 cap=3] aXc 258 1.5
java.nio.BufferUnderflowException
java.nio.BufferOverflowException
java.lang.IndexOutOfBoundsException
java.lang.IllegalArgumentException
java.nio.ReadOnlyBufferException
JniBridge\LinkError
abZdef java.nio.HeapByteBuffer[pos=3 lim=5 cap=6] true
[true,false,4192]
java.lang.IllegalArgumentException
