--TEST--
A jar that is not as the lock pins it is refused, until --update
--FILE--
<?php
require __DIR__ . '/project.inc';

$repository = new Repository();
$repository->publish('first', '1');
$repository->publish('second', '1');
$project = new Project(['test:first:1', 'test:second:1'], $repository->url());
$project->install();
array_map(unlink(...), $project->classPath());

$project->emptyCache();
unlink($repository->path('second/1/second-1.jar'));
$project->showHarmless();

$repository->put('second/1/second-1.jar', zip_bytes(['other' => 'bytes']));
$project->showHarmless();
$project->show('--update');
?>
--EXPECTF--
! Fetching 2 artifacts with Maven
! jnibridge install: cannot get test:second:1
!   Could not find artifact test:second:jar:1 %s
exit 1
! Fetching 2 artifacts with Maven
! jnibridge install: test:second:1 has the SHA-256 sum %x, but jnibridge.lock pins %x
! Maven's copy is %s/.m2/repository/test/second/1/second-1.jar; delete it to have it downloaded again.
exit 1
! Resolving 2 artifacts with Maven
! Warning: test:second:1 has other bytes than the old lock pinned
Installed test:first:1
Installed test:second:1
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 2 jars
exit 0
