<?php

/**
 * A Child that runs statements on Workload. Usage: client.inc calls|bulk
 *
 * It greets with the JVM's process id. Given [statement, count, deadline], it runs the statement that often, and
 * again so until hrtime() reaches the deadline. It answers with the number of runs.
 */

declare(strict_types=1);

namespace JniBridge\Bench;

use Java\java\nio\ByteBuffer;
use Java\java\util\{ArrayList, Arrays, HashMap};
use Java\Workload;

require __DIR__ . '/../jvm/peers.inc';
require __DIR__ . '/../jvm/operations.inc';

const ITEMS = 100_000;

/** @return array<string, mixed> */
function call_variables(): array
{
    return [
        'one' => new Workload(),
        'text' => 'sixteen letters.',
        'operator' => jnibridge_jvm_implement('java.util.function.IntUnaryOperator', ['applyAsInt' => fn ($x) => $x]),
    ];
}

/** @return array<string, mixed> PHP's data, and the same again in Java's heap */
function bulk_variables(): array
{
    $ints = range(0, ITEMS - 1);
    $doubles = array_map(static fn (int $number): float => $number / 7, $ints);
    $strings = array_map(static fn (int $number): string => "item number $number", $ints);
    $map = array_combine($strings, $ints);
    $variables = compact('ints', 'doubles', 'strings', 'map') + [
        'one' => new Workload(),
        'javaIntegers' => new ArrayList($ints),
        'javaStrings' => new ArrayList($strings),
        'javaMap' => new HashMap($map),
        'javaInts' => Workload::ints(),
        'javaDoubles' => Arrays::copyOf(jnibridge_cast($doubles, 'double[]'), ITEMS),
    ];
    foreach (['small' => 1 << 20, 'large' => 16 << 20] as $size => $length) {
        $variables["{$size}Text"] = str_repeat('x', $length);
        $variables["{$size}Bytes"] = ByteBuffer::allocate($length)->array();
        $variables["{$size}Holder"] = new Workload();
        $variables["{$size}Holder"]->setText($variables["{$size}Text"]);
    }
    return $variables;
}

jnibridge_jvm_start(CLASS_PATH);
$variables = $argv[1] === 'bulk' ? bulk_variables() : call_variables();
echo jnibridge_jvm_info()['pid'], "\n";

$loops = [];
while (($line = fgets(STDIN)) !== false) {
    [$statement, $count, $deadline] = json_decode($line, flags: JSON_THROW_ON_ERROR);
    $loop = $loops[$statement] ??= repeating($statement, $variables);
    $runs = 0;
    do {
        $loop($count);
        $runs += $count;
    } while (hrtime(true) < $deadline);
    echo "$runs\n";
}
