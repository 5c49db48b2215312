--TEST--
A file that cannot run here is refused with its cause, and the script goes on
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
$library = marked_library();
$files = [
    'riscv' => for_riscv($library),
    'android' => needing('liblog.so', $library),
    'musl' => needing('libc.so', $library),
    'freebsd' => for_freebsd($library),
    'macos' => for_macos(),
    'windows' => for_windows(),
    'orphan' => needing('libnil.so', $library),
    'cut' => substr($library, 0, 5000),
    'object' => substr_replace($library, "\1", 16, 1),
    'script' => "INPUT(libc.so.6)\n",
    'empty' => '',
    'jar' => file_get_contents(debian_jar('lz4-java')),
    'class' => file_get_contents(fixture_classes('library') . '/conformance/Main.class'),
    'good' => $library,
];
foreach ($files as $name => $contents) {
    show_refusal($folder, fn () => jnibridge_load_library(write_file("$folder/$name", $contents)));
}
?>
--EXPECTF--
Cannot load FOLDER/riscv: it is built for another architecture: riscv64, and this process is %s
Cannot load FOLDER/android: it is built for Android (%s), and this is Linux with glibc
Cannot load FOLDER/musl: it is built for Linux with musl (%s), and this is Linux with glibc
Cannot load FOLDER/freebsd: it is built for FreeBSD (%s), and this is Linux with glibc
Cannot load FOLDER/macos: it is built for macOS (arm64), and this is Linux with glibc
Cannot load FOLDER/windows: it is built for Windows (x86-64), and this is Linux with glibc
Cannot load FOLDER/orphan: a library that it depends on is missing (libnil.so: %s)
Cannot load FOLDER/cut: it is damaged or cut short, at 5000 bytes
Cannot load FOLDER/object: it is a program or an object file, not a shared library
Cannot load FOLDER/script: it is not a shared library
Cannot load FOLDER/empty: it is not a shared library
Cannot load FOLDER/jar: it is not a shared library but a jar, which belongs in the class path
Cannot load FOLDER/class: it is not a shared library
nothing thrown
