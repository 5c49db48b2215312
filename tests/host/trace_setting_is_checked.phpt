--TEST--
jnibridge.trace goes to standard error for 1, obeys open_basedir, and names a file that it cannot write
--FILE--
<?php
require __DIR__ . '/host.inc';

$load = 'jnibridge_load_library(' . var_export(fixture_library('host_threads'), true) . ');';
$try = "try { $load } catch (Throwable \$error) { echo \$error->getMessage(), \"\\n\"; }";
$folder = temporary_folder();
echo run_php($try, ['jnibridge.trace' => '1'])['errors'];
echo str_replace($folder, '', run_php($try, ['jnibridge.trace' => "$folder/missing/trace"])['output']);

$restrict = 'ini_set("open_basedir", ' . var_export(dirname(fixture_library('host_threads')), true) . ');';
$output = run_php("$restrict $try", ['jnibridge.trace' => "$folder/trace"])['output'];
var_dump(str_contains($output, 'is outside open_basedir'), file_exists("$folder/trace"));

jnibridge_class('byte[]');
var_dump(@ini_set('jnibridge.trace', "$folder/missing/trace"), ini_get('jnibridge.trace'));
?>
--EXPECT--
> JNI_OnLoad of host_threads
< JNI_OnLoad of host_threads = 65544
jnibridge.trace: cannot write to /missing/trace: No such file or directory
bool(true)
bool(false)
bool(false)
string(0) ""
