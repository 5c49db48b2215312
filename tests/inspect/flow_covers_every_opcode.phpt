--TEST--
In real files, blocks cover each opcode once, and edges agree both ways and with loops and reachability
--FILE--
<?php
require __DIR__ . '/flow.inc';
require __DIR__ . '/samples.inc';

$faults = [];
$count = 0;
foreach (sample_files() as $file) {
    foreach ([false, true] as $optimize) {
        foreach (jnibridge_opcodes(file_get_contents($file), $optimize, true) as $function) {
            $next = 0;
            $forward = $backward = [];
            foreach ($function['blocks'] as $number => $block) {
                $next = $block['start'] === $next ? $next + $block['length'] : -1;
                array_push($forward, ...array_map(fn ($to) => "$number-$to", $block['successors']));
                array_push($backward, ...array_map(fn ($from) => "$from-$number", $block['predecessors']));
            }
            sort($forward);
            sort($backward);
            $agrees = $forward === $backward && graph_is_consistent($function['blocks']);
            if ($next !== count($function['opcodes']) || !$agrees) {
                $faults[] = "$file: {$function['name']}";
            }
            $count++;
        }
    }
}
var_dump($count > 1000, $faults);
?>
--EXPECT--
bool(true)
array(0) {
}
