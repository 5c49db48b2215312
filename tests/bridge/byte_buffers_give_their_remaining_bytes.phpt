--TEST--
A ByteBuffer copies from its position to its limit, and keeps both
--FILE--
<?php

require __DIR__ . '/bridge.inc';

foreach ([jnibridge_class('java.nio.ByteBuffer'), java('java.nio.ByteBuffer')] as $class) {
    foreach ([$class->allocateDirect(8), $class->allocate(8)] as $buffer) {
        $buffer->put('abcdef');
        $buffer->flip();
        $buffer->position(2);
        show(jnibridge_to_php($buffer), $buffer->position());
    }
}
show(jnibridge_to_php($buffer->asReadOnlyBuffer()));
--EXPECT--
"cdef" 2
"cdef" 2
"cdef" 2
"cdef" 2
"cdef"
