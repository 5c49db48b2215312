--TEST--
Calls on the first thread nest until its stack nears the process's limit, whatever the environment takes of it
--SKIPIF--
<?php getenv('SKIP_ASAN') && die('skip not under the sanitizers, which a shell cannot have preloaded'); ?>
--FILE--
<?php
require __DIR__ . '/host.inc';

$script = write_file(temporary_folder() . '/nest.php', '<?php require ' . var_export(__DIR__ . '/host.inc', true) . ';
    $depth = 0;
    jnibridge_register_natives($misuse = scenarios("Misuse"), [
        "callback" => function ($class) use (&$depth) {
            return $class->run("call_back", ++$depth);
        },
    ]);
    echo thrown(fn () => $misuse->run("call_back", 0))->javaClass, " $depth";');

/** How deep the calls went with a stack of so many kilobytes. */
function depth(string $script, int $kilobytes, array $environment = []): int
{
    $command = ['sh', '-c', "ulimit -s $kilobytes && exec \"\$@\"", 'sh', ...php_command(), $script];
    [$class, $depth] = explode(' ', run_program($command, '', null, $environment)['output']);
    echo $class, "\n";
    return (int) $depth;
}

$small = depth($script, 1024);
var_dump(depth($script, 2048) > 1.5 * $small);
var_dump(depth($script, 1024, array_fill_keys(['FIRST', 'SECOND'], str_repeat('x', 100_000))) < $small);
?>
--EXPECT--
java.lang.StackOverflowError
java.lang.StackOverflowError
bool(true)
java.lang.StackOverflowError
bool(true)
