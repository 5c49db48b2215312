--TEST--
A library whose JNI_OnLoad fails says why, leaves nothing registered, and may be loaded again
--FILE--
<?php
require __DIR__ . '/host.inc';

$library = fixture_library('host_first');
$load = function (array $classpath) use ($library) {
    $error = thrown(fn () => jnibridge_load_library($library, $classpath));
    echo $error ? $error::class . ': ' . str_replace($library, 'LIBRARY', $error->getMessage()) : 'loaded', "\n";
};
$load([temporary_folder()]);
foreach (['-1', '0x7f0000'] as $version) {
    putenv("HOST_FIXTURE_VERSION=$version");
    $load([fixture_classes('host')]);
}
echo count(jnibridge_libraries()), ' ', jnibridge_natives('host.Registry')[1]['binding'], "\n";
putenv('HOST_FIXTURE_VERSION');
$load([fixture_classes('host')]);
echo count(jnibridge_libraries()), ' ', jnibridge_natives('host.Registry')[1]['binding'], "\n";
?>
--EXPECT--
JniBridge\LinkError: JNI_OnLoad of LIBRARY failed with java.lang.NoClassDefFoundError: host/Registry
JniBridge\LinkError: JNI_OnLoad of LIBRARY failed, returning -1
JniBridge\LinkError: JNI_OnLoad of LIBRARY failed: it needs JNI version 0x7f0000, which the host does not provide
0 unbound
loaded
1 dynamic
