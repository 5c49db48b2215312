--TEST--
A missing artifact, a wrong checksum or a broken download is named, and changes nothing
--FILE--
<?php
require __DIR__ . '/project.inc';

$repository = new Repository();
foreach (['old', 'good', 'lost', 'forged', 'cut', 'page'] as $name) {
    $repository->publish($name, '1');
}
$repository->publish('app', '1', [Repository::needs('good', '1'), Repository::needs('lost', '1')]);
$project = new Project(['test:old:1'], $repository->serve());
$project->install();

unlink($repository->path('lost/1/lost-1.jar'));
file_put_contents($repository->path('forged/1/forged-1.jar'), zip_bytes(['other' => 'bytes']));
touch($repository->path('cut/1/cut-1.jar.cut'));
$project->ask(['test:app:1', 'test:forged:1', 'test:cut:1']);
$project->showHarmless('--update');

$repository->put('page/1/page-1.jar', '<html>Please log in</html>');
$project->ask(['test:good:1', 'test:page:1']);
$project->showHarmless('--update');

echo "Maven's cache has kept none of the first three failures:\n";
$repository->publish('lost', '1');
$repository->publish('forged', '1');
unlink($repository->path('cut/1/cut-1.jar.cut'));
$project->ask(['test:app:1', 'test:forged:1', 'test:cut:1']);
$project->install('--update');
show_jars($project->classPath());
?>
--EXPECTF--
! Resolving 3 artifacts with Maven
! jnibridge install: cannot get test:lost:1, needed by test:app:1
!   Could not find artifact test:lost:jar:1 %s
! cannot get test:forged:1
!   Could not transfer artifact test:forged:jar:1 %s: its checksum is %x, but the repository gives %x
! cannot get test:cut:1
!   Could not transfer artifact test:cut:jar:1 %s
exit 1
! Resolving 2 artifacts with Maven
! jnibridge install: test:page:1 is not a whole jar
! Maven's copy is %s/.m2/repository/test/page/1/page-1.jar; delete it to have it downloaded again.
exit 1
Maven's cache has kept none of the first three failures:
app-1 good-1 lost-1 forged-1 cut-1
