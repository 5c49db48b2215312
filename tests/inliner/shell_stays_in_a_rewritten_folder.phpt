--TEST--
A shell whose working folder is rewritten sees the new classes in it
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/files.inc';

$command = implode(' ', array_map(escapeshellarg(...), [...php_command(), JNIBRIDGE_COMMAND, 'inline']));
// The sanitizers' runtime is preloaded for PHP, but not for the shell.
$command = 'LD_PRELOAD=' . escapeshellarg((string) getenv('LD_PRELOAD')) . " $command";

enter_sample_inputs();
jnibridge_inline_accessors(['classes' => 'out']);
$expected = file_get_contents('out/' . CHANGED_CLASS);
file_put_contents('out/' . CHANGED_CLASS, 'stale');
remove_tree('out/notes');

foreach (['out' => '../classes -o .', 'classes' => '--in-place .'] as $folder => $arguments) {
    $script = "$command $arguments >/dev/null && cat notes/read-me.txt " . CHANGED_CLASS;
    $result = run_program(['sh', '-c', $script], folder: getcwd() . "/$folder");
    echo "$arguments: ", $result['output'] === "text$expected" ? 'the new classes' : $result['errors'], "\n";
}

echo "-- nothing is written through a link\n";
mkdir('linked');
symlink(getcwd() . '/out/com', 'linked/com');
show_thrown(fn () => jnibridge_inline_accessors(['classes' => 'linked']));
?>
--EXPECTF--
../classes -o .: the new classes
--in-place .: the new classes
-- nothing is written through a link
RuntimeException: Cannot replace the folder %s/linked: com is a link
