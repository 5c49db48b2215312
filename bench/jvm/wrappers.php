<?php

/** What the other bridges have no like of, beside the plain call that is its floor. */

declare(strict_types=1);

namespace JniBridge\Bench;

use Fiber;

require __DIR__ . '/peers.inc';
require __DIR__ . '/operations.inc';

const FLOOR = 0.5;

start_workload();
$workload = jnibridge_jvm_class('Workload');
$variables = [
    'workload' => $workload,
    'one' => $workload->new(),
    'list' => $workload->strings(1000),
    'map' => jnibridge_jvm_class('java.util.HashMap')->new(['key' => 1]),
    'byId' => jnibridge_jvm_class('java.util.HashMap')->new(array_fill(1, 1000, 'item')),
    'ints' => $workload->ints(),
    'arrays' => jnibridge_jvm_class('java.util.Arrays'),
    'optional' => jnibridge_jvm_class('java.util.Optional')->empty(),
    'classes' => jnibridge_jvm_class('java.lang.Class'),
    'jars' => CLASS_PATH,
];
$pairs = [
    'jnibridge_call()' => ['jnibridge_call($one, "getNumber")', '$one->getNumber()'],
    'jnibridge_jvm_class() at each call' => ['jnibridge_jvm_class("Workload")->new()', '$workload->new()'],
    'jnibridge_cast() at each call' => ['$one->accept(jnibridge_cast(1, "double"))', '$one->accept(1.0)'],
    'jnibridge_instance_of()' => ['jnibridge_instance_of($list, "java.util.List")', '$list->size()'],
    'count() of a list' => ['count($list)', '$list->size()'],
    '$list[5]' => ['$item = $list[5]', '$list->get(5)'],
    '$map["key"]' => ['$item = $map["key"]', '$map->get("key")'],
    '$map[5]' => ['$item = $byId[5]', '$byId->get(5)'],
    '$map["key"] = 1' => ['$map["key"] = 1', '$map->put("key", 1)'],
    '$ints[5]' => ['$item = $ints[5]', '$one->getNumber()'],
    'A static field' => ['$rows = $workload->ROWS', '$one->getNumber()'],
    '(string)' => ['$text = (string) $optional', '$optional->toString()'],
    '==' => ['$same = $map == $optional', '$map->equals($optional)'],
];
foreach ($pairs as $name => [$ours, $plain]) {
    compare($name, repeating($ours, $variables), "`$plain`", repeating($plain, $variables), FLOOR);
}

$call = repeating('$one->getNumber()', $variables);
compare('A call from a Fiber', fn (int $count) => (new Fiber($call))->start($count), 'outside one', $call, FLOOR);

$statements = [
    'Varargs: three values' => '$arrays->asList(1, 2, 3)',
    'A new int key, and its removal' => '$byId[$i + 2000] = "item"; unset($byId[$i + 2000])',
    'A new closure as an argument' => '$optional->ifPresent(fn () => null)',
    'A caller-sensitive method' => '$classes->forName("Workload")',
    'jnibridge_jvm_start() with jars that it has' => 'jnibridge_jvm_start($jars)',
];
foreach ($statements as $name => $statement) {
    measure($name, repeating($statement, $variables));
}
measure('jnibridge_jvm_info()', function (int $count): void {
    for ($i = 0; $i < $count; $i++) {
        jnibridge_jvm_info();
    }
});

// Ten times the size should take no more than twenty times as long.
[$small, $large] = [$workload->strings(100_000), $workload->strings(1_000_000)];
compare(
    'List of 1,000,000 strings out',
    repeating('jnibridge_to_php($large)', ['large' => $large]),
    'ten of 100,000',
    repeating('for ($j = 0; $j < 10; $j++) { jnibridge_to_php($small); }', ['small' => $small]),
    FLOOR,
);
