--TEST--
A reader that leaves is no failure, but a full disk is
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$file = write_file(temporary_folder() . '/long.php', '<?php ' . str_repeat('a;', 5000));
foreach ([['pipe', 'w'], ['file', '/dev/full', 'w']] as $output) {
    $command = [...php_command(), JNIBRIDGE_COMMAND, 'tokens', $file];
    $process = proc_open($command, [1 => $output, 2 => ['pipe', 'w']], $pipes);
    if (isset($pipes[1])) {
        echo fgets($pipes[1]);
        fclose($pipes[1]);
    }
    echo stream_get_contents($pipes[2]), 'exit ', proc_close($process), "\n";
}
?>
--EXPECT--
    1  T_OPEN_TAG                  "<?php "
exit 0
jnibridge tokens: cannot write to standard output: No space left on device
exit 1
