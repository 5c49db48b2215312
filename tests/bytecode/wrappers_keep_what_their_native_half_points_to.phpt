--TEST--
A wrapper keeps alive the temporaries that its native half may point into, and no chain of them
--FILE--
<?php
require __DIR__ . '/half.inc';

[$blocks, $wholes] = [half('Block'), half('Block$Whole')];
$cursor = $wholes->new(1)->cursor();
show($blocks->live());

$cursor = half('Block$Cursor')->new();
for ($i = 0; $i < 10; $i++) {
    $cursor->moveTo($wholes->new($i));
}
$cursor->setEnd($wholes->new(0));
show($blocks->live());
for ($i = 0; $i < 100; $i++) {
    $cursor->addStop($wholes->new($i));
}
show($blocks->live() - 3);
unset($cursor);
show(jnibridge_jvm_extend(half('Block$Cursor'), ['makeWhole' => fn () => $wholes->new(1)])->countAfterMaking());

for ($whole = $wholes->new(1), $i = 0; $i < 10; $i++) {
    $whole = $whole->copy();
}
show($blocks->live());

$over = half('Block$Over')->new(jnibridge_class('java.nio.ByteBuffer')->allocateDirect(16));
$buffer = $over->other;
$view = $over->view();
unset($over);
show($buffer->get() !== null);
unset($view);
show($buffer->get() !== null);
?>
--EXPECT--
2
3
64
2
1
true
false
