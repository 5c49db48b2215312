--TEST--
fclose() cannot free a stream while another thread is inside its wrapper
--SKIPIF--
<?php require __DIR__ . '/skip_if_thread_safe.inc';
--FILE--
<?php

require __DIR__ . '/threads.inc';

class Slow
{
    public static array $latches;
    public $context;

    public function stream_open(): bool
    {
        return true;
    }

    public function stream_eof(): bool
    {
        return false;
    }

    public function stream_read(): string
    {
        self::$latches['reading']->countDown();
        self::$latches['tried']->await();
        return 'abc';
    }
}

Slow::$latches = ['reading' => latch(), 'tried' => latch()];
stream_wrapper_register('slow', Slow::class);
$input = java('java.io.DataInputStream')->new($stream = fopen('slow://', 'r'));
$byte = pool()->submit(fn () => $input->read());
Slow::$latches['reading']->await();
show(@fclose($stream));
Slow::$latches['tried']->countDown();
show(chr($byte->get()), fclose($stream));
--EXPECT--
false
"a" true
