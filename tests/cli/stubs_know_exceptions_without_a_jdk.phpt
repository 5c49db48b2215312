--TEST--
With no JDK to read, the stub of a library's exception can still be caught
--FILE--
<?php
require __DIR__ . '/../support/command.inc';
require __DIR__ . '/stubs.inc';

$folder = temporary_folder();
$superclasses = ['x/Failure' => 'java/io/IOException', 'x/Timeout' => 'x/Failure', 'x/Pipe' => 'java/io/InputStream'];
foreach ($superclasses as $name => $superclass) {
    write_file("$folder/in/$name.class", class_file($name, $superclass));
}

run_command(['stubs', 'in'], folder: $folder, settings: ['jnibridge.enable' => 0]);
echo load_stubs("$folder/jnibridge-stubs");
?>
--EXPECT--
Java\x\Failure extends JniBridge\JavaException
Java\x\Pipe extends JniBridge\JavaInstance
Java\x\Timeout extends Java\x\Failure
Jni\x\Failure extends JniBridge\JavaException
Jni\x\Pipe extends JniBridge\JavaInstance
Jni\x\Timeout extends Jni\x\Failure
