--TEST--
What HotSpot lets pass by default, the host does too
--INI--
jnibridge.check=0
--FILE--
<?php
require __DIR__ . '/host.inc';

$misuse = scenarios('Misuse');
jnibridge_register_natives($misuse, ['callback' => fn ($class, int $number) => print("callback $number\n")]);
$object = jnibridge_alloc($misuse);
show_failures($misuse, ['slips_that_hotspot_allows'], $object);
echo "the deleted arguments are still good: $object->number $misuse->total\n";
?>
--EXPECT--
callback 1
callback 2
callback 3
slips_that_hotspot_allows: Jni\java\lang\IllegalStateException: still pending
the deleted arguments are still good: 0 0
