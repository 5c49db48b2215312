--TEST--
An install that is interrupted or killed changes nothing, and a second one waits
--EXTENSIONS--
pcntl
posix
--FILE--
<?php
require __DIR__ . '/project.inc';

/** Starts an update that needs a new jar, and returns when the server is holding that back. */
function start_held(Project $project, Repository $repository, string $name, ?array &$pipes)
{
    $repository->publish($name, '1');
    touch($repository->path("$name/1/$name-1.jar.hold"));
    $project->ask(["test:$name:1"]);
    $process = $project->start($pipes, ['--update']);
    eventually(fn () => file_exists($repository->path("$name/1/$name-1.jar.asked")));
    return $process;
}

$repository = new Repository();
$repository->publish('old', '1');
$project = new Project(['test:old:1'], $repository->serve());
$project->install();

foreach (['interrupted' => SIGINT, 'killed' => SIGKILL] as $name => $signal) {
    $lock = $project->read('jnibridge.lock');
    $process = start_held($project, $repository, $name, $pipes);
    proc_terminate($process, $signal);
    eventually(fn () => !proc_get_status($process)['running']);
    unlink($repository->path("$name/1/$name-1.jar.hold"));
    echo stream_get_contents($pipes[2]);
    var_dump($project->read('jnibridge.lock') === $lock, array_map(is_file(...), $project->classPath()) === [true]);
    show_jars($project->classPath());
    echo count(glob("$project->home/tmp/jnibridge-*")), " temporary folders are left\n";
}

$first = start_held($project, $repository, 'new', $firstPipes);
$second = $project->start($secondPipes);
echo fgets($secondPipes[2]);
unlink($repository->path('new/1/new-1.jar.hold'));
echo stream_get_contents($firstPipes[1]), stream_get_contents($secondPipes[1]);
var_dump(proc_close($first), proc_close($second));
?>
--EXPECT--
Resolving 1 artifact with Maven
jnibridge install: interrupted
bool(true)
bool(true)
old-1
0 temporary folders are left
Resolving 1 artifact with Maven
bool(true)
bool(true)
old-1
1 temporary folders are left
Waiting for another install to end
Installed test:new:1
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 1 jar
Nothing to do: vendor/jnibridge/classpath.php lists 1 jar
int(0)
int(0)
