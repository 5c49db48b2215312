<?php

/** Calls into native code and back, beside the same C function through PHP's FFI. */

declare(strict_types=1);

namespace JniBridge\Bench;

use FFI;

require __DIR__ . '/timing.inc';

$class = timing_class();
$ffi = timing_ffi();
$with = ['class' => $class, 'ffi' => $ffi, 'object' => jnibridge_alloc($class)];
$add = '$ffi->add($i, 1)';

race('add(int, int)', $with, 'Jni\Timing::add($i, 1)', 'FFI', $add, 4);
race('the same', $with, 'Jni\Timing::add($i, 1)', 'an empty PHP method', Floor::class . '::add($i, 1)');
race('the same, on a JavaClass', $with, '$class->add($i, 1)', 'FFI', $add, 4);
race('scale(double, long, float)', $with, 'Jni\Timing::scale(1.5, $i, 0.5)', 'FFI', '$ffi->scale(1.5, $i, 0.5)', 4);
race('an instance method that reads a field', $with, '$object->plus($i)', 'FFI add', $add, 2);
race('one that looks its class and field up', $with, '$object->lookUp()', 'FFI add', $add);
race('an overloaded method', $with, 'Jni\Timing::sum($i, 1)', 'FFI', $add, 2);
race('two overloads at one site', $with, 'Jni\Timing::sum($i & 1 ? $i : 0.5, 1)', 'FFI', $add, 2);
$classes = ['classes' => [$class, jnibridge_class('Other')]];
race('two classes at one site', $with + $classes, '$classes[$i & 1]->add($i, 1)', 'FFI', $add, 2);
race('a first-class callable', $with + ['add' => $class->add(...)], '$add($i, 1)', 'FFI', $add, 2);
race('jnibridge_call, on a JavaClass', $with, 'jnibridge_call($class, "add", $i, 1)', 'FFI', $add, 2);
race('jnibridge_call, by names', $with, 'jnibridge_call("Timing", "add(II)I", $i, 1)', 'FFI', $add, 2);
race('jnibridge_class(), then a call', $with, 'jnibridge_class("Timing")->add($i, 1)', 'FFI', $add);

$texts = [
    '16 ASCII bytes' => [str_repeat('a', 16), 3],
    '16 bytes with accents' => ['héllo wörld é', 2],
    '100 kB of ASCII' => [str_repeat('a', 100_000), null],
    '1 MB of ASCII' => [str_repeat('a', 1_000_000), null],
    '1 MB with accents' => [str_repeat('héllo wö', 100_000), null],
];
foreach ($texts as $label => [$text, $target]) {
    $with['text'] = $text;
    race("a string in and out: $label", $with, 'Jni\Timing::echo($text)', 'FFI', '$ffi->echo($text)', $target);
}

$next = static fn (int $value): int => $value ^ 1;
$with['next'] = $next;
compare(
    'a callback into PHP, from a loop in C',
    static fn (int $count) => $class->repeat($next, $count),
    'FFI',
    static fn (int $count) => $ffi->repeat($next, $count),
    2,
);
race('a call that takes a closure', $with, '$class->repeat($next, 1)', 'FFI', '$ffi->repeat($next, 1)', 2);
// FFI makes a C function each time that it is given a closure, unless the script keeps one in a struct.
$holder = $ffi->new('struct { int (*next)(int); }');
$holder->next = $next;
$with['pointer'] = $holder->next;
race('the same', $with, '$class->repeat($next, 1)', 'FFI, with its C function kept', '$ffi->repeat($pointer, 1)');

race(
    'a Java exception, caught',
    $with + ['fail' => static fn () => throw new \RuntimeException('failed')],
    'try { $class->fail(); } catch (Exception) {}',
    'a PHP exception',
    'try { $fail(); } catch (Exception) {}',
);

jnibridge_load_library('lz4-java', ['/usr/share/java/lz4-java.jar']);
$hashes = ['ffi' => FFI::cdef('unsigned XXH32(const char *, size_t, unsigned);', 'libxxhash.so.0')];
foreach (['16 bytes' => [16, 2.5], '4 kB' => [4096, null], '1 MB' => [1 << 20, null]] as $label => [$size, $target]) {
    race(
        "lz4's XXH32 on a string of $label",
        $hashes + ['data' => str_repeat('x', $size), 'size' => $size],
        'Jni\net\jpountz\xxhash\XXHashJNI::XXH32($data, 0, $size, 0)',
        'FFI, libxxhash',
        '$ffi->XXH32($data, $size, 0)',
        $target,
    );
}
