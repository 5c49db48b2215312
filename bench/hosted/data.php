<?php

/** Objects, fields and arrays, beside FFI's C data and PHP's own functions. */

declare(strict_types=1);

namespace JniBridge\Bench;

require __DIR__ . '/timing.inc';

$class = timing_class();
$ffi = timing_ffi();
$type = $ffi->type('struct { int number; }');
$with = ['class' => $class, 'ffi' => $ffi, 'type' => $type];
$with += ['object' => jnibridge_alloc($class), 'struct' => $ffi->new($type)];

race('read an int field', $with, '$x = $object->number', 'FFI struct', '$x = $struct->number');
race('write an int field', $with, '$object->number = $i', 'FFI struct', '$struct->number = $i');
race('read a static field', $with, '$x = $class->shared', 'FFI struct', '$x = $struct->number');
measure('write and read a String field', loop('$object->text = "sixteen bytes..."; $x = $object->text', $with));
race('jnibridge_alloc', $with, 'jnibridge_alloc($class)', 'FFI::new', '$ffi->new($type)');
race('an object made by native code', $with, '$class->make()', 'FFI::new', '$ffi->new($type)');

foreach (['100 kB' => 100_000, '1 MB' => 1_000_000] as $label => $size) {
    $data = str_repeat('x', $size);
    $bytes = $with + ['size' => $size, 'data' => $data, 'bytes' => jnibridge_class('byte[]')];
    $bytes += ['array' => $bytes['bytes']->new($data), 'memory' => $ffi->new("char[$size]")];
    \FFI::memcpy($bytes['memory'], $data, $size);
    race("pass $label in a JavaArray", $bytes, '$class->touch($array)', 'FFI', '$ffi->touch($memory, $size)', 1);
    race("pass $label in a string", $bytes, '$class->touch($data)', 'FFI, with no copy', '$ffi->touch($data, $size)');
    race("write $label", $bytes, '$array->write(0, $data)', 'FFI::memcpy', 'FFI::memcpy($memory, $data, $size)');
    race("read $label", $bytes, '$x = (string) $array', 'FFI::string', '$x = FFI::string($memory, $size)');
    race("allocate $label", $bytes, '$bytes->new($size)', 'FFI::new', '$ffi->new("char[$size]")');
}

foreach (['1,000' => 1000, '1,000,000' => 1_000_000] as $label => $size) {
    $list = range(1, $size);
    $ints = $with + ['list' => $list, 'packed' => pack('l*', ...$list), 'memory' => $ffi->new("int[$size]")];
    $ints += ['array' => jnibridge_class('int[]')->new($list)];
    race("a list of $label ints in", $ints, '$class->length($list)', 'pack', 'pack("l*", ...$list)', 2);
    race("$label ints out", $ints, 'jnibridge_to_php($array)', 'unpack', 'unpack("l*", $packed)', 2);
    race("foreach over $label ints", $ints, 'foreach ($array as $x) {}', 'FFI array', 'foreach ($memory as $x) {}');
}
race('read an element', $ints, '$x = $array[$i & 511]', 'FFI array', '$x = $memory[$i & 511]');
race('write an element', $ints, '$array[$i & 511] = $i', 'FFI array', '$memory[$i & 511] = $i');

foreach (['1,000' => 1000, '100,000' => 100_000] as $label => $size) {
    $list = array_map(static fn (int $number): string => "item $number", range(1, $size));
    $texts = $with + ['list' => $list, 'array' => jnibridge_class('java.lang.String[]')->new($list)];
    $texts += ['joined' => implode(',', $list)];
    race("a list of $label strings in", $texts, '$class->length($list)', 'explode', 'explode(",", $joined)');
    race("$label strings out", $texts, 'jnibridge_to_php($array)', 'explode', 'explode(",", $joined)');
}
