--TEST--
A file that is replaced keeps its owner, group and mode, and in place no other file is touched
--EXTENSIONS--
zlib
posix
--FILE--
<?php
require __DIR__ . '/files.inc';

const NOBODY = 65534;

function show_changes(array $files): void
{
    $before = snapshot('uid', 'gid', 'mode');
    $report = jnibridge_inline_accessors($files);
    echo 'changed classes in each: ', json_encode(min(array_column($report['files'], 'changed_classes')) > 0), "\n";
    echo 'other owners or modes: ', json_encode(differences($before, snapshot('uid', 'gid', 'mode'))), "\n";
}

function give_away_with_odd_modes(): void
{
    // An ordinary user can at most give a file to another of their groups.
    $isRoot = posix_geteuid() === 0;
    foreach (array_keys(snapshot()) as $path) {
        chown($path, $isRoot ? NOBODY : posix_geteuid());
        chgrp($path, $isRoot ? NOBODY : max([posix_getegid(), ...posix_getgroups()]));
        chmod($path, is_dir($path) ? 02775 : 0664);
    }
    chmod('a.jar', 0444);
    chmod('b.jar', 06755);
}

umask(0077);
echo "-- in place\n";
enter_sample_inputs();
give_away_with_odd_modes();
link('classes/notes/read-me.txt', 'second-name.txt');
$identities = snapshot('ino');
$contents = snapshot('content');
show_changes(in_place('a.jar', 'b.jar', 'classes'));
var_dump(differences($identities, snapshot('ino')) === differences($contents, snapshot('content')));

echo "-- over earlier outputs\n";
enter_sample_inputs();
jnibridge_inline_accessors($files = ['a.jar' => 'out/a.jar', 'classes' => 'out/classes']);
give_away_with_odd_modes();
$contents = snapshot('content');
file_put_contents('out/classes/' . CHANGED_CLASS, 'stale');
show_changes($files);
var_dump(snapshot('content') === $contents);
?>
--EXPECT--
-- in place
changed classes in each: true
other owners or modes: []
bool(true)
-- over earlier outputs
changed classes in each: true
other owners or modes: []
bool(true)
