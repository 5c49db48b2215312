--TEST--
A user who may not give files away writes into another's file, or is refused
--EXTENSIONS--
zlib
posix
--SKIPIF--
<?php if (posix_geteuid() !== 0) die('skip only on a run by root, who can make files of two users'); ?>
--FILE--
<?php
require __DIR__ . '/files.inc';

function inline_as_nobody(): void
{
    posix_seteuid(65534);
    show_thrown(fn () => jnibridge_inline_accessors(in_place('a.jar', 'b.jar')));
    posix_seteuid(0);
}

chmod(enter_sample_inputs(), 01777);
chmod('a.jar', 0666);
chmod('b.jar', 0644);
$before = snapshot('uid', 'gid', 'mode', 'content');
inline_as_nobody();
var_dump(snapshot('uid', 'gid', 'mode', 'content') === $before);

chmod('b.jar', 0666);
jnibridge_inline_accessors(['a.jar' => 'expected/a.jar', 'b.jar' => 'expected/b.jar']);
$before = snapshot('uid', 'gid', 'mode');
inline_as_nobody();
var_dump(snapshot('uid', 'gid', 'mode') === $before);
var_dump(md5_file('a.jar') === md5_file('expected/a.jar'), md5_file('b.jar') === md5_file('expected/b.jar'));
?>
--EXPECTF--
RuntimeException: Cannot write %s/b.jar: Permission denied
bool(true)
nothing thrown
bool(true)
bool(true)
bool(true)
