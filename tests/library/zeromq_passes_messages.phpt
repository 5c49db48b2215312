--TEST--
ZeroMQ passes messages within the process, by array and by direct buffer
--FILE--
<?php
require __DIR__ . '/libraries.inc';

compare_with_java('ZeroMqPeer', 'jzmq', function (string $folder) {
    $zmq = hosted('jzmq', 'jzmq', 'org.zeromq.ZMQ');
    jnibridge_register_natives('org.zeromq.ZMQ.Context', ['getContextHandle' => fn ($self) => $self->contextHandle]);
    jnibridge_class('org.zeromq.ZMQ.Socket')->nativeInit();
    $context = jnibridge_alloc('org.zeromq.ZMQ.Context');
    $context->construct(1);
    [$left, $right] = [jnibridge_alloc('org.zeromq.ZMQ.Socket'), jnibridge_alloc('org.zeromq.ZMQ.Socket')];
    $left->construct($context, $zmq->PAIR);
    $right->construct($context, $zmq->PAIR);
    $left->bind('inproc://test');
    $right->connect('inproc://test');

    $left->send('ping', 0, 4, 0);
    echo $right->recv(0), "\n";
    $right->send('pong!', 0, 5, 0);
    $buffer = jnibridge_class('java.nio.ByteBuffer')->allocateDirect(16);
    echo $left->recvByteBuffer($buffer, 0), ' ', $buffer->position(), "\n";

    $error = thrown(fn () => $right->bind('inproc://test'));
    echo $error->javaClass, ': ', $error->getMessage(), "\n";
    $left->destroy();
    $right->destroy();
    $context->destroy();
});
?>
--EXPECT--
ping
5 5
org.zeromq.ZMQException: Address already in use
same as java
