--TEST--
Progress appears on a terminal, and other output erases it
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$code = 'require $argv[1]; $console = new JniBridge\Cli\Console(STDOUT, STDERR);
    $console->progress(1, 2, "a\e.php"); $console->error("done"); fgets(STDIN);';
$command = [...php_command(), '-r', $code, __DIR__ . '/../../src/cli/autoload.php'];
$process = proc_open($command, [0 => ['pipe', 'r'], 2 => ['pty']], $pipes);
echo json_encode(fgets($pipes[2])), "\n";
fclose($pipes[0]);
proc_close($process);
?>
--EXPECT--
"1\/2 a\\e.php\r\u001b[Kdone\r\n"
