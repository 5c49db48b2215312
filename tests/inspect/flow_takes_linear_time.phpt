--TEST--
A function with very many ways out of a finally block, or gotos, takes time in step with its size
--INI--
memory_limit=1G
--FILE--
<?php
function best_time(string $code): int
{
    $times = [];
    for ($i = 0; $i < 3; $i++) {
        $start = hrtime(true);
        jnibridge_opcodes($code, flow: true);
        $times[] = hrtime(true) - $start;
    }

    return min($times);
}

$forms = [
    'returns' => ['function f($a) { while ($a) { try { %s } finally { echo 1; } } }', 'if ($a) { return; }'],
    'catches' => ['function f($a) { while ($a) { try { %s } catch (E) {} } }', 'if ($a) { echo 1; }'],
    'gotos' => ['function f($a) { again: %s try {} catch (E) {} }', 'if ($a) { goto again; }'],
];
foreach ($forms as $name => [$frame, $part]) {
    $time = fn (int $count) => best_time('<?php ' . sprintf($frame, str_repeat($part, $count)));

    // Quadratic time would grow 1,024 times.
    echo "$name: ", $time(32000) < 300 * $time(1000) ? 'linear' : 'slower', "\n";
}
?>
--EXPECT--
returns: linear
catches: linear
gotos: linear
