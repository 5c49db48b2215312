--TEST--
Wrong usage names its cause and the nearest right spelling
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

show_command([]);
show_command(['tokns']);
show_command(['tokens']);
show_command(['tokens', 'a', "b\e[2J"]);
show_command(['tokens', '--jsn', 'a']);
show_command(['tokens', '--json=yes', 'a']);
show_command(['natives', 'a', '--classpath']);
?>
--EXPECTF--
! jnibridge: name a command: %Stokens
! Try 'jnibridge --help'.
exit 2
! jnibridge: unknown command 'tokns'; did you mean tokens?
! Try 'jnibridge --help'.
exit 2
! jnibridge tokens: FILE is missing
! Try 'jnibridge tokens --help'.
exit 2
! jnibridge tokens: unexpected argument 'b\e[2J'
! Try 'jnibridge tokens --help'.
exit 2
! jnibridge tokens: unknown option --jsn; did you mean --json?
! Try 'jnibridge tokens --help'.
exit 2
! jnibridge tokens: --json takes no value
! Try 'jnibridge tokens --help'.
exit 2
! jnibridge natives: --classpath needs a value: A:B
! Try 'jnibridge natives --help'.
exit 2
