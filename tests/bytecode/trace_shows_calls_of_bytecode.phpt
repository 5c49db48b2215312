--TEST--
jnibridge.trace shows a library's bytecode among its natives
--FILE--
<?php
require __DIR__ . '/half.inc';

$part = half('Block$Finalized')->new(9)->part();
ini_set('jnibridge.trace', $trace = temporary_folder() . '/trace');
$part->value();
thrown(fn () => $part->of(1) . half('Loaders$GivingUp')->find());
ini_set('jnibridge.trace', '');
readfile($trace);
?>
--EXPECTF--
> java half.Block$Part.value()
  > half.Block.read(%d)
  < half.Block.read = 9
< java half.Block$Part.value = 9
> java half.Block$Part.of(1)
< java half.Block$Part.of = "a number"
> java half.Loaders$GivingUp.find()
< java half.Loaders$GivingUp.find throws java.lang.IllegalStateException: no library for this platform
