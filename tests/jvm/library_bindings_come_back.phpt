--TEST--
PHP's bindings lie over a library's own, and jnibridge_natives() tells them apart
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$natives = fixture('Natives');
$names = ['exported', 'registered', 'shared'];
$show = function () use ($natives, $names) {
    $values = array_map(fn ($name) => $natives->$name(), $names);
    $rows = array_column(jnibridge_natives($natives), null, 'name');
    show([$values, array_map(fn ($name) => $rows[$name]['binding'], [...$names, 'add'])]);
};

jnibridge_register_natives($natives, ['shared' => fn () => 30]);
// JDK 24 and later warn of this.
java('java.lang.System')->load(fixture_library('jvm_natives'));
$show();
$row = array_column(jnibridge_natives($natives), null, 'name')['exported'];
show([$row['class'], $row['descriptor'], $row['static'], basename($row['library']), $row['symbol']]);

jnibridge_register_natives($natives, ['exported' => fn () => 10, 'registered' => fn () => 20]);
$show();
jnibridge_unregister_natives($natives);
$show();
?>
--EXPECTF--
%A[[1,2,30],["static","dynamic","php","unbound"]]
["fixture.Natives","()I",true,"%Sjvm_natives%S","Java_fixture_Natives_exported"]
[[10,20,30],["php","php","php","unbound"]]
[[1,2,3],["static","dynamic","dynamic","unbound"]]
