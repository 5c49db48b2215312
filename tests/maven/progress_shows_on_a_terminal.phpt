--TEST--
Downloads show on a terminal as they go
--FILE--
<?php
require __DIR__ . '/project.inc';

$repository = new Repository();
$repository->publish('app', '1');
$project = new Project(['test:app:1'], $repository->url());
$process = $project->start($pipes, [], ['pty']);
// Reading a terminal whose program has ended is an error.
echo json_encode(@stream_get_contents($pipes[2]), JSON_UNESCAPED_SLASHES), "\n";
var_dump(proc_close($process));
?>
--EXPECTF--
"Resolving 1 artifact with Maven\r\n0/1 app-1.pom%S\r\u001b[K"
int(0)
