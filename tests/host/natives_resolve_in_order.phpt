--TEST--
A native is a registration, else the short symbol, else the long one, in the order of loading
--FILE--
<?php
require __DIR__ . '/host.inc';

foreach (['host_first', 'host_second', 'host_first'] as $name) {
    $row = jnibridge_load_library(fixture_library($name), [fixture_classes('host')]);
    printf("%s first=%d registered=%d exported=%d\n", $name, $row['first'], $row['registered'], $row['exported']);
}
$registry = jnibridge_class('host.Registry');
echo json_encode([
    $registry->exported(), $registry->registered(), $registry->both(), $registry->overloaded(7),
    $registry->overloaded('abc'),
]), "\n";
show_natives('host.Registry');
show_thrown(fn () => $registry->missing());
var_dump($registry->bytecode());
?>
--EXPECT--
host_first first=1 registered=1 exported=11
host_second first=1 registered=1 exported=3
host_first first=0 registered=0 exported=11
[101,231,204,7,3]
exported()I static host_first
registered()I dynamic host_second
overloaded(I)I static host_first
overloaded(Ljava/lang/String;)I static host_first
both()I static host_second
missing()I unbound
register(Ljava/lang/String;)I static host_first
unregister()I static host_first
callVirtual(Lhost/Registry;)I static host_first
find(Ljava/lang/String;)Ljava/lang/Class; static host_first
touch(Ljava/lang/Object;Ljava/lang/String;Z)V static host_first
virtual()I static host_first
JniBridge\LinkError: host.Registry.missing()I has no implementation: no loaded library registers it or exports Java_host_Registry_missing. Supply one with jnibridge_register_natives('host.Registry', ['missing()I' => function ($self) { ... }])
int(1)
