--TEST--
The lock pins versions, also offline, until --update; and old jars stay for one more change
--FILE--
<?php
require __DIR__ . '/project.inc';

$repository = new Repository();
$repository->publish('steady', '1');
$repository->publish('moving', '1');
$project = new Project(['test:steady:1', 'test:moving:[1,)'], $repository->serve());
$project->show();
$project->write('vendor/jnibridge/package/composer.json', '{}');
[$steady] = $project->classPath();
touch($steady, 1_000_000_000);

foreach (['2', '3'] as $version) {
    $repository->publish('moving', $version);
    $project->showHarmless();
    $project->show('--update');
    show_jars(glob("$project->folder/vendor/jnibridge/jars/*"));
}
clearstatcache();
var_dump(filemtime($steady), $project->read('vendor/jnibridge/package/composer.json'));

echo "Offline, with an altered jar and a missing one:\n";
$repository->publish('moving', '4');
$repository->stop();
$sums = array_map(sha1_file(...), $project->classPath());
file_put_contents($steady, strrev(file_get_contents($steady)));
unlink($project->classPath()[1]);
$project->show();
var_dump(array_map(sha1_file(...), $project->classPath()) === $sums);

echo "With no Maven:\n";
$project->removeMaven();
$project->showHarmless();
$project->showHarmless('--json');
$project->showHarmless('--update');
?>
--EXPECTF--
! Resolving 2 artifacts with Maven
Installed test:steady:1
Installed test:moving:1
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 2 jars
exit 0
Nothing to do: vendor/jnibridge/classpath.php lists 2 jars
exit 0
! Resolving 2 artifacts with Maven
Installed test:moving:2
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 2 jars
exit 0
moving-1 moving-2 steady-1
Nothing to do: vendor/jnibridge/classpath.php lists 2 jars
exit 0
! Resolving 2 artifacts with Maven
Installed test:moving:3
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 2 jars
exit 0
moving-2 moving-3 steady-1
int(1000000000)
string(2) "{}"
Offline, with an altered jar and a missing one:
! Fetching 2 artifacts with Maven
Installed test:steady:1
Installed test:moving:3
vendor/jnibridge/classpath.php lists 2 jars
exit 0
bool(true)
With no Maven:
Nothing to do: vendor/jnibridge/classpath.php lists 2 jars
exit 0
{"changed":false,"jars":[{"artifact":"test:steady:1","sha256":"%x","path":"%s/project/vendor/jnibridge/jars/steady-1-%x.jar"},{"artifact":"test:moving:3","sha256":"%x","path":"%s/project/vendor/jnibridge/jars/moving-3-%x.jar"}]}
exit 0
! Resolving 2 artifacts with Maven
! jnibridge install: Maven is needed, and there is no mvn on PATH
! Install Maven 3.6 or later: apt install maven, apk add maven or brew install maven.
exit 1
