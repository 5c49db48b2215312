--TEST--
Of the libraries in a published jar, the one that this process can run is loaded
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
[$right, $wrong] = [marked_library('right'), marked_library('wrong')];
$machine = php_uname('m');
$jars = [
    'zstd-jni' => [
        'darwin/aarch64/libzstd-jni-1.5.5-4.dylib' => for_macos(),
        "freebsd/$machine/libzstd-jni-1.5.5-4.so" => $wrong,
        'linux/riscv64/libzstd-jni-1.5.5-4.so' => for_riscv($wrong),
        'linux/amd64/libzstd-jni-1.5.5-4.so' => $right,
        'win/amd64/libzstd-jni-1.5.5-4.dll' => for_windows(),
    ],
    'sqlitejdbc' => [
        "org/sqlite/native/Linux-Android/$machine/libsqlitejdbc.so" => $wrong,
        "org/sqlite/native/Linux-Musl/$machine/libsqlitejdbc.so" => $wrong,
        "org/sqlite/native/Linux/$machine/libsqlitejdbc.so" => $right,
    ],
    'rocksdbjni' => [
        'librocksdbjni-linux-riscv64.so' => for_riscv($wrong),
        'librocksdbjni-linux64-musl.so' => needing('libc.so', $wrong),
        'librocksdbjni-linux64.so' => $right,
    ],
    'netty_tcnative' => [
        "META-INF/native/libnetty_tcnative_extras_linux_$machine.so" => $wrong,
        "META-INF/native/libnetty_tcnative_linux_$machine.so" => $right,
    ],
    'mislabelled' => [
        "linux/$machine/libmislabelled.so" => for_riscv($wrong),
        "linux/$machine/gnu/libmislabelled.so" => needing('liblog.so', $wrong),
        'other/libmislabelled.so' => $right,
    ],
];
foreach ($jars as $name => $entries) {
    $jar = write_jar("$folder/à $name.jar", $entries);
    show_child($folder, "\$path = jnibridge_load_library('$name', ['$jar'])['path'];
        echo basename(\$path), ' ', declare_marked()->mark(), PHP_EOL;", ['sys_temp_dir' => $folder]);
}

$jar = write_jar("$folder/none.jar", ['android/libnone.so' => $wrong, 'libnone.dll' => for_windows()]);
show_refusal($folder, fn () => jnibridge_load_library('none', [$jar]));
?>
--EXPECTF--
libzstd-jni-1.5.5-4.so right
libsqlitejdbc.so right
librocksdbjni-linux64.so right
libnetty_tcnative_linux_%s.so right
libmislabelled.so right
Cannot find the library none%S
Looked for libnone.so in:%A
  FOLDER/none.jar!/libnone.dll: it is built for Windows (x86-64), and this is Linux with glibc
  FOLDER/none.jar!/android/libnone.so: its path says that it is for another system
%A
