--TEST--
A java on PATH that is a script, as a version manager's is, is asked which runtime it runs
--FILE--
<?php
require __DIR__ . '/jvm.inc';

jnibridge_jvm_start();
$home = jnibridge_jvm_info()['home'];
$folder = temporary_folder();
$shim = function (string $name, string $commands) use ($folder): string {
    chmod(write_file("$folder/$name/java", "#!/bin/sh\n$commands\n"), 0755);
    return "$folder/$name";
};
$try = function (string ...$path) use ($home, $folder): void {
    $code = 'echo thrown(fn () => jnibridge_jvm_start())?->getMessage() ?? jnibridge_jvm_info()["home"];';
    $result = run_php($code, [], [], ['JAVA_HOME' => null, 'PATH' => implode(':', $path)]);
    echo str_replace([$home, $folder], ['HOME', 'FOLDER'], $result['output']), "\n";
};

$working = $shim('working', "exec '$home/bin/java' \"\$@\"");
$try($working);
$try($shim('unset', 'echo "No version is set" >&2; exit 126'), $working);
$try($shim('ancient', "echo '    java.home = $folder/jdk8' >&2"), $working);
?>
--EXPECTF--
HOME
HOME
No JVM found: the home of FOLDER/ancient/java is FOLDER/jdk8, which has no lib/server/libjvm.so; install %s
