--TEST--
Deserializing finds the classes of the class path
--FILE--
<?php
require __DIR__ . '/jvm.inc';

jnibridge_jvm_start([debian_jar('commons-math3')]);
$fraction = java('org.apache.commons.math3.fraction.Fraction')->new(2, 6);

$file = fopen('php://memory', 'w+');
$writer = java('java.io.ObjectOutputStream')->new($file);
$writer->writeObject($fraction);
$writer->writeUnshared($fraction);
$writer->close();
rewind($file);
$reader = java('java.io.ObjectInputStream')->new($file);
echo $reader->readObject(), "\n", $reader->readUnshared(), "\n";
show_java_thrown(fn () => $reader->readObject());

$sealed = java('javax.crypto.SealedObject')->new($fraction, java('javax.crypto.NullCipher')->new());
echo $sealed->getObject(java('javax.crypto.NullCipher')->new()), "\n";
?>
--EXPECT--
1 / 3
1 / 3
java.io.EOFException
1 / 3
