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
show($blocks->live());
unset($cursor);

for ($whole = $wholes->new(1), $i = 0; $i < 10; $i++) {
    $whole = $whole->copy();
}
show($blocks->live());

$over = half('Block$Over')->new(jnibridge_class('java.nio.ByteBuffer')->allocateDirect(16));
$buffer = $over->other;
show($buffer->get() !== null);
unset($over);
show($buffer->get() !== null);
?>
--EXPECT--
2
2
1
true
false
