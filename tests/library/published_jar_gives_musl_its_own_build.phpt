--TEST--
On musl, a published jar's build for musl is taken ahead of that for glibc
--SKIPIF--
<?php
require __DIR__ . '/../support/helpers.inc';
is_musl() || die('skip only on musl');
?>
--FILE--
<?php
require __DIR__ . '/binaries.inc';

$folder = temporary_folder();
$machine = php_uname('m');
$jars = [
    'sqlitejdbc' => ["native/Linux/$machine/libsqlitejdbc.so", "native/Linux-Musl/$machine/libsqlitejdbc.so"],
    'rocksdbjni' => ['librocksdbjni-linux64.so', 'librocksdbjni-linux64-musl.so'],
    'words' => ["linux/$machine/libwords.so", "alpine/$machine/libwords.so"],
];
foreach ($jars as $name => [$glibc, $musl]) {
    $jar = write_jar("$folder/$name.jar", [$glibc => marked_library('wrong'), $musl => marked_library('right')]);
    $code = "jnibridge_load_library('$name', ['$jar']); echo '$name: ', declare_marked()->mark(), PHP_EOL;";
    show_child($folder, $code, ['sys_temp_dir' => $folder]);
}
?>
--EXPECT--
sqlitejdbc: right
rocksdbjni: right
words: right
