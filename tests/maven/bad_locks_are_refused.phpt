--TEST--
A lock that is newer, damaged or doctored is refused
--FILE--
<?php
require __DIR__ . '/project.inc';

$project = new Project([]);
$project->removeMaven();
$project->write('jnibridge.lock', ['format' => 2, 'jars' => 'of a new kind']);
$project->showHarmless();
$project->showHarmless('--update');

$sum = str_repeat('0', 64);
$jar = fn (string $artifact, ?string $other = null) => ['artifact' => $artifact, 'sha256' => $other ?? $sum];
$doctored = [
    [$jar('test:../../../app:1')],
    [$jar("test:app:1'.exit().'")],
    [$jar('test:app:1@php')],
    [$jar('test:app:[1,2)')],
    [$jar('test:app:1', '/../../../x')],
    [$jar('test:app:1'), $jar('test:app:2')],
    null,
];
foreach ($doctored as $jars) {
    $project->write('jnibridge.lock', ['format' => 1, 'requests' => [], 'jars' => $jars]);
    echo strtok($project->run()['errors'], "\n"), "\n";
}
$project->write('jnibridge.lock', ['format' => '1']);
$project->showHarmless();

$project->write('jnibridge.lock', "<<<<<<< HEAD\n{}\n");
$project->showHarmless();
// A link where the draft of the lock goes is not followed.
$outside = write_file("$project->home/outside", 'untouched');
symlink($outside, "$project->folder/jnibridge.lock.part");
$project->show('--update');
echo file_get_contents($outside), "\n";
?>
--EXPECT--
! jnibridge install: jnibridge.lock has format 2, and this jnibridge knows only up to 1; upgrade jnibridge
exit 1
! jnibridge install: jnibridge.lock has format 2, and this jnibridge knows only up to 1; upgrade jnibridge
exit 1
jnibridge install: ./jnibridge.lock: jars[0].artifact must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:../../../app:1"
jnibridge install: ./jnibridge.lock: jars[0].artifact must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:app:1'.exit().'"
jnibridge install: ./jnibridge.lock: jars[0].artifact must be one version of a jar
jnibridge install: ./jnibridge.lock: jars[0].artifact must be one version of a jar
jnibridge install: ./jnibridge.lock: jars[0].sha256 must be a SHA-256 sum, not "/../../../x"
jnibridge install: ./jnibridge.lock: jars[1] names test:app:2, which is pinned already
jnibridge install: ./jnibridge.lock: jars is missing
! jnibridge install: ./jnibridge.lock: format must be 1
! Run 'jnibridge install --update' to write it anew.
exit 1
! jnibridge install: ./jnibridge.lock is not valid JSON: Syntax error
! Run 'jnibridge install --update' to write it anew.
exit 1
! Warning: the old jnibridge.lock is damaged
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 0 jars
exit 0
untouched
