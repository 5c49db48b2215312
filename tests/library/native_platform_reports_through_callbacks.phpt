--TEST--
Gradle's native-platform reports files and failures through callbacks
--FILE--
<?php
require __DIR__ . '/libraries.inc';

compare_with_java('NativePlatformPeer', 'native-platform', function (string $folder) {
    $package = 'net.rubygrapefruit.platform.internal';
    $files = hosted('native-platform', 'native-platform', "$package.jni.PosixFileFunctions");
    jnibridge_register_natives("$package.DirList", ['addFile' => fn ($self, string $name) => print("$name\n")]);
    jnibridge_register_natives("$package.FunctionResult", [
        'failed(Ljava/lang/String;IILjava/lang/String;)V' =>
            fn ($self, $message, $kind, $errno) => print("$message $errno\n"),
    ]);
    $result = jnibridge_alloc("$package.FunctionResult");
    $files->symlink("$folder/link", 'target', $result);
    echo $files->readlink("$folder/link", $result), "\n";
    $files->readdir($folder, false, jnibridge_alloc("$package.DirList"), $result);
    $files->chmod("$folder/missing", 0600, $result);

    $system = jnibridge_alloc("$package.MutableSystemInfo");
    jnibridge_class("$package.jni.NativeLibraryFunctions")->getSystemInfo($system, $result);
    echo $system->osName, "\n";
});
?>
--EXPECT--
target
link
could not chmod file 2
Linux
same as java
