--TEST--
The natives command shows how each method is bound, and those with no code
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$library = fixture_library('cli_till');
$classpath = ['--classpath', fixture_classes('cli')];

show_command(['natives', $library, ...$classpath]);
show_command(['natives', $library]);
show_command(['natives', $library, ...$classpath, '--unbound', '--class', 'shop.Till', '--json']);
show_command(['natives', $library, '--declare', '-'], "package shop;\nclass Till { native ( }");
show_command(['natives', 'no-such-library']);
?>
--EXPECTF--
BINDING  KIND      CLASS      METHOD
static   class     shop.Till  add(DD)D
static   class     shop.Till  add(II)I
dynamic  class     shop.Till  echo(Ljava/lang/String;)Ljava/lang/String;
static   class     shop.Till  fail()V
unbound  class     shop.Till  forgotten()V
static   class     shop.Till  reverse([B)[B
static   instance  shop.Till  ring(J)J
static   class     shop.Till  same([J)[J

%s/libcli_till.so: 1 registered, 6 exported, 1 with no code
exit 0
BINDING  KIND  CLASS      METHOD
static   ?     shop.Till  add(DD)
static   ?     shop.Till  add(II)
dynamic  ?     shop.Till  echo(Ljava/lang/String;)Ljava/lang/String;
static   ?     shop.Till  fail
static   ?     shop.Till  reverse
static   ?     shop.Till  ring
static   ?     shop.Till  same

%s/libcli_till.so: 1 registered, 6 exported, 0 with no code
exit 0
[{"class":"shop.Till","name":"forgotten","descriptor":"()V","static":true,"library":null,"symbol":null,"binding":"unbound"}]
exit 1
! jnibridge natives: standard input: Bad declaration on line 2: %s
exit 1
! jnibridge natives: Cannot find the library no-such-library
%a
exit 1
