--TEST--
Finalisers and cleaners run when PHP drops an object, but not while its pointer may be in use
--FILE--
<?php
require __DIR__ . '/half.inc';

[$blocks, $finalized] = [half('Block'), half('Block$Finalized')];
$kept = [$finalized->new(1), half('Block$Cleaned')->new(2)];
show($blocks->live());
$kept = null;
show($blocks->live(), $finalized->readTemporary(5), $blocks->live());
show($finalized->churn(200000) < 30000, $blocks->live());

$cycle = $finalized->new(3);
$cycle->other = $cycle;
unset($cycle);
$before = $blocks->live();
jnibridge_class('java.lang.System')->gc();
show($before, $blocks->live());

jnibridge_alloc('half.Block$Finalized');
show($blocks->live());

$part = $finalized->new(9)->part()->next()->next();
show($part->value(), $blocks->live());
unset($part);
show($blocks->live());
?>
--EXPECT--
2
0 5 0
true 0
1 0
0
9 1
0
