--TEST--
The child of a fork inside a stream that Java is reading gets the usual error
--EXTENSIONS--
pcntl
--FILE--
<?php
require __DIR__ . '/jvm.inc';

class Forking
{
    public static $fails;
    public static $child;
    public $context;

    public function stream_open()
    {
        return true;
    }

    public function stream_eof()
    {
        return false;
    }

    public function stream_read()
    {
        self::$child = pcntl_fork();
        if (self::$child !== 0) {
            pcntl_waitpid(self::$child, $status);
            show(pcntl_wifexited($status));
        }
        return self::$child === 0 && self::$fails ? throw new Exception('in the child') : 'abcd';
    }
}

// The child returns through Java, where it would wait for ever on a lock that the compiler's thread held at the fork.
jnibridge_jvm_start([], ['-Xint']);
stream_wrapper_register('forking', Forking::class);
foreach ([false, true] as Forking::$fails) {
    show_thrown(fn () => java('java.io.DataInputStream')->new(fopen('forking://', 'r'))->readNBytes(4));
    if (Forking::$child === 0) {
        exit;
    }
}
?>
--EXPECTF--
JniBridge\JniError: %s a fork%S
true
nothing thrown
JniBridge\JniError: %s a fork%S
true
nothing thrown
