--TEST--
netty-tcnative registers from JNI_OnLoad, if its file has the right name
--FILE--
<?php
require __DIR__ . '/libraries.inc';

$library = temporary_folder() . '/libnetty_tcnative.so';
copy(debian_library('netty-tcnative'), $library);
$constants = hosted($library, 'netty-tcnative', 'io.netty.internal.tcnative.NativeStaticallyReferencedJniMethods');
unlink($library);
show(array_count_values(array_column(jnibridge_natives(), 'binding'))['dynamic'], $constants->sslOpNoTLSv12());
?>
--EXPECT--
[240,134217728]
