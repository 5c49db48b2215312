--TEST--
A PHP exception crosses native code
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$snappy = snappy();
jnibridge_register_natives('org.xerial.snappy.SnappyNative', [
    'throw_error(I)V' => fn ($self, int $code) => throw new DomainException('bad input', $code),
]);
$error = thrown(fn () => $snappy->rawUncompress(bytes("\x05garbage"), 0, 8, bytes(36), 0));
show($error::class, $error->getCode());
?>
--EXPECT--
["DomainException",5]
