--TEST--
A public overload that fits comes before a private one, whatever was called before
--FILE--
<?php
require __DIR__ . '/half.inc';

$part = half('Block$Finalized')->new(1)->part();
foreach ([1 << 40, 5, 1 << 40] as $number) {
    show($part->of($number));
}
show(jnibridge_call($part, 'of(J)', 5));
?>
--EXPECT--
"a pointer"
"a number"
"a pointer"
"a pointer"
