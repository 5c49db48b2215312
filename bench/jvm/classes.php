<?php

/** Java's classes as PHP classes, beside the same work on a JavaClass or by closures. */

declare(strict_types=1);

namespace JniBridge\Bench;

require __DIR__ . '/peers.inc';
require __DIR__ . '/operations.inc';

/** As fast, but for the noise between two rounds. */
const TIE = 0.95;

start_workload();
require __DIR__ . '/heirs.inc';

$workload = jnibridge_jvm_class('Workload');
$variables = [
    'math' => jnibridge_jvm_class('java.lang.Math'),
    'workload' => $workload,
    'one' => $workload->new(),
    'heir' => new Heir(),
    'make' => static fn () => $workload->new(),
];
$pairs = [
    'Math::max()' => ['Java\java\lang\Math::max($i, 1)', '$math->max($i, 1)', TIE],
    'new Workload()' => ['new Java\Workload()', '$workload->new()', TIE],
    'Workload::ROWS' => ['$rows = Java\Workload::ROWS', '$rows = $workload->ROWS', TIE],
    'instanceof' => ['$is = $one instanceof Java\Workload', '$is = jnibridge_instance_of($one, $workload)', TIE],
    "A subclass's inherited method" => ['$heir->getText()', '$one->getText()', TIE],
    'A PHP method that calls parent::' => ['$heir->getNumber()', '$one->getNumber()', 0.5],
    'An instance of a PHP subclass' => ['new ' . Heir::class . '()', 'new Java\Workload()', null],
    'jnibridge_jvm_once(), made already' => ['jnibridge_jvm_once("key", $make)', '$one->getNumber()', 1],
];
foreach ($pairs as $name => [$ours, $other, $target]) {
    compare($name, repeating($ours, $variables), "`$other`", repeating($other, $variables), $target);
}

[$heir, $extended] = [new Heir(), jnibridge_jvm_extend($workload, ['step' => fn ($self, int $value) => $value])];
compare(
    "Java calls a PHP subclass's method",
    fn (int $count) => $heir->walk($count),
    'a closure of `jnibridge_jvm_extend()`',
    fn (int $count) => $extended->walk($count),
    TIE,
);
