<?php

/** Loads tests/library/fixtures/timing.c both ways, and writes the loops that time it. */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;
use FFI;
use JniBridge\JavaClass;

require_once __DIR__ . '/../harness.php';

const TIMING_LIBRARY = __DIR__ . '/../../tests/.build/libtiming.so';

const TIMING_CLASSES = <<<'JAVA'
    class Timing {
        interface Function { int apply(int value); }
        int number;
        String text;
        static int shared;
        static native int add(int left, int right);
        static native int sum(int left, int right);
        static native double sum(double left, double right);
        static native double scale(double value, long times, float factor);
        native int plus(int value);
        native int lookUp();
        static native String echo(String text);
        static native int repeat(Function function, int count);
        static native int touch(byte[] bytes);
        static native int length(int[] numbers);
        static native int length(String[] texts);
        static native Timing make();
        static native void fail();
    }
    class Other { static native int add(int left, int right); }
    JAVA;

/** What a static call costs at the least. */
final class Floor
{
    public static function add(int $left, int $right): void
    {
    }
}

function timing_class(): JavaClass
{
    jnibridge_declare(TIMING_CLASSES);
    jnibridge_load_library(TIMING_LIBRARY);
    return jnibridge_class('Timing');
}

function timing_ffi(): FFI
{
    return FFI::cdef(
        'int add(int, int); double scale(double, long long, float); const char *echo(const char *);
        int repeat(int (*)(int), int); int touch(const char *, int);',
        TIMING_LIBRARY,
    );
}

/**
 * A loop around one statement, with `$i` and the given variables in scope. It is written to a file, since the JIT
 * compiles no evaluated code.
 *
 * @param array<string, mixed> $variables
 * @return Closure(int): mixed
 */
function loop(string $statement, array $variables): Closure
{
    $names = implode(', ', array_map(static fn (string $name): string => "\$$name", array_keys($variables)));
    $file = (string) tempnam(sys_get_temp_dir(), 'loop');
    file_put_contents($file, "<?php return static fn ($names) => static function (int \$count) use ($names) {
        for (\$i = 0; \$i < \$count; \$i++) { $statement; }
    };");
    $make = require $file;
    unlink($file);
    return $make(...$variables);
}

/**
 * Compares two statements that share their variables.
 *
 * @param array<string, mixed> $variables
 */
function race(string $name, array $variables, string $ours, string $peer, string $theirs, ?float $target = null): void
{
    compare($name, loop($ours, $variables), $peer, loop($theirs, $variables), $target);
}
