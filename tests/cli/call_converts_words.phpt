--TEST--
The call command turns words into arguments, and prints the result
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

function call(string ...$words): void
{
    $till = [fixture_library('cli_till'), 'shop.Till', '--classpath', fixture_classes('cli')];
    echo '> ', basename(implode(' ', $words)), "\n";
    show_command(['call', ...$till, ...$words], 'input');
}

call('add', '-2', '0x10');
call('add', '1.5', '2');
call('add(DD)D', '1', '2', '--json');
call('echo', '007');
call('echo', "@@café\t!");
call('reverse', '-');
call('reverse', '--raw', '@' . write_file(temporary_folder() . '/bytes', "\nwar\t"));
call('same', '[1, -9223372036854775807]');
call('same', 'null', '--json');
call('ring', '5000000000');
call('ring', '9223372036854775808');
call('fail');
call('add', '1', '2', '--first', 'fail');
call('forgotten');
call('ad', '1', '2');
call('add', 'one', '2');

echo "> undeclared\n";
show_command(['call', fixture_library('cli_till'), 'shop.Till', 'add', '1', '2']);
show_command(['call', fixture_library('cli_till'), 'shop.Till', 'add(II)I', '1', '2']);
?>
--EXPECTF--
> add -2 0x10
14
exit 0
> add 1.5 2
3.5
exit 0
> add(DD)D 1 2 --json
3.0
exit 0
> echo 007
007
exit 0
> echo @@café	!
@café\t!
exit 0
> reverse -
tupni
exit 0
> bytes
	raw
exit 0
> same [1, -9223372036854775807]
[1,-9223372036854775807]
exit 0
> same null --json
null
exit 0
> ring 5000000000
5000000000
exit 0
> ring 9223372036854775808
! jnibridge call: 9223372036854775808 does not fit a Java long
exit 1
> fail
! jnibridge call: java.io.IOException: out of paper
exit 1
> add 1 2 --first fail
! jnibridge call: java.io.IOException: out of paper
exit 1
> forgotten
! jnibridge call: shop.Till.forgotten()V has no implementation%s
exit 1
> ad 1 2
! jnibridge call: shop.Till has no static method ad; did you mean add?
exit 1
> add one 2
! jnibridge call: shop.Till.add(string, int) matches no method. Candidates:
!   add(double, double)
!   add(int, int)
exit 1
> undeclared
! jnibridge call: nothing declares the types of add; give --classpath, --declare, or a descriptor: 'add(II)I'
exit 1
3
exit 0
