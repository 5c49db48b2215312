--TEST--
A method that has work to do beside loading a library is not forgiven its failures
--FILE--
<?php
require __DIR__ . '/half.inc';

echo thrown(fn () => half('Loaders')->process('data'))::class, "\n";
show_cause(fn () => half('Loaders')->export());
show_cause(fn () => half('Work')->start('missing'));
echo thrown(fn () => half('Work')->new()->loadModel('missing'))::class, "\n";
show_cause(fn () => half('Loaders')->loadPlugin(null));
?>
--EXPECTF--
JniBridge\LinkError
JniBridge\LinkError: The host lacks java.io.FileOutputStream.<init>%s, which half.Loaders.export()V needs
JniBridge\LinkError: The host lacks java.io.File.exists()Z, which half.Work.start(Ljava/lang/String;)Z needs
JniBridge\LinkError
java.lang.IllegalArgumentException: no path
