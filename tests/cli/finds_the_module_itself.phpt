--TEST--
Without the module loaded, the command starts again with it, keeping options and input
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$root = temporary_folder() . '/dépôt (a;b) $x';
$command = write_file("$root/bin/jnibridge", file_get_contents(JNIBRIDGE_COMMAND));
mkdir("$root/share/jnibridge", recursive: true);
symlink(realpath(PROJECT_ROOT . '/src/cli'), "$root/share/jnibridge/cli");

$run = function (string ...$options) use ($command): void {
    $php = [PHP_BINARY, '-n', '-d', 'extension_dir=' . __DIR__, '-d', 'display_startup_errors=0', ...$options];
    $result = run_program([...$php, $command, 'tokens', '-'], '<?');
    echo $result['output'], preg_replace('/.*(?=^jnibridge:)/ms', '', $result['errors']), "exit {$result['status']}\n";
};

$run();
write_file("$root/modules/jnibridge.so", 'not a module');
$run();

unlink("$root/modules/jnibridge.so");
symlink(module_under_test(), "$root/modules/jnibridge.so");
$run('-d', 'short_open_tag=1');
$run('-d', 'short_open_tag=0', '-d', 'disable_functions=pcntl_exec');
?>
--EXPECTF--
jnibridge: the extension is not built or installed; run: phpize && ./configure && make
exit 1
jnibridge: this PHP cannot load %s/dépôt (a;b) $x/modules/jnibridge.so; build the extension with this PHP's phpize
exit 1
    1  T_OPEN_TAG                  "<?"
exit 0
    1  T_INLINE_HTML               "<?"
exit 0
