--TEST--
At least 95% of the public methods of five large libraries can be hosted
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$jars = [
    'opencv_java460' => 'opencv',
    'sbmlj' => 'libsbmlj',
    'gdcmjni' => 'gdcm',
    'z3java' => 'com.microsoft.z3',
    'xapian_jni' => 'xapian',
];
foreach ($jars as $library => $jar) {
    $result = run_command(['check', $library, '--classpath', debian_jar($jar), '--json']);
    ['hostable' => $hostable, 'total' => $total] = json_decode($result['output'], true) ?? exit($result['errors']);
    echo "$library: ", $total > 1000 && $hostable >= 0.95 * $total ? 'enough' : "only $hostable of $total", "\n";
}
?>
--EXPECT--
opencv_java460: enough
sbmlj: enough
gdcmjni: enough
z3java: enough
xapian_jni: enough
