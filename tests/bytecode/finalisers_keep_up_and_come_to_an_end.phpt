--TEST--
Native memory in cycles goes before the heap has doubled, and finalisers neither run for ever nor at exit
--FILE--
<?php
require __DIR__ . '/half.inc';

// The heap would double after some 30,000 of these.
[$blocks, $most] = [half('Block'), 0];
for ($i = 0; $i < 20000; $i++) {
    $cycle = half('Block$Finalized')->new($i);
    $cycle->other = $cycle;
    $most = max($most, $blocks->live());
}
show($most < 15000);

// PHP's collector would wait for 10,000 of these.
jnibridge_class('java.lang.System')->gc();
for ($i = $most = 0; $i < 5000; $i++) {
    $cycle = (object) ['block' => half('Block$Finalized')->new($i)];
    $cycle->self = $cycle;
    $most = max($most, $blocks->live());
}
show($most < 5000);

$code = 'require ' . var_export(__DIR__ . '/half.inc', true) . ';
    half("Block\$Loud")->new("dropped");
    $kept = half("Block\$Loud")->new("kept");
    half("Block\$Breeding")->new();
    echo "ended\n";';
echo run_php($code)['output'];
?>
--EXPECT--
true
true
dropped
ended
