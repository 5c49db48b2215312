--TEST--
A stored lock of format 1 is obeyed, and is what an update writes
--FILE--
<?php
require __DIR__ . '/project.inc';

$repository = new Repository();
$repository->publish('app', '1.0', [Repository::needs('core', '2.1'), Repository::needs('log', '1')]);
$repository->publish('core', '2.1');
$repository->publish('tool', '3');
// Stored, so that the sums do not depend on zlib's version.
foreach (['app/1.0/app-1.0', 'core/2.1/core-2.1', 'tool/3/tool-3-linux'] as $name) {
    $repository->put("$name.jar", zip_bytes(['name.txt' => $name], stored: true));
}
$project = new Project([['artifact' => 'test:app:[1,2)', 'exclude' => ['test:log']]], $repository->url());
$project->havePackages(['acme/tool' => ['maven' => ['test:tool:3:linux']]], ['acme/tool']);
$project->write('jnibridge.lock', file_get_contents(__DIR__ . '/fixtures/format_1.lock'));

$project->show();
echo $project->read('vendor/jnibridge/classpath.php');
$project->showHarmless('--update');
?>
--EXPECT--
! Fetching 3 artifacts with Maven
Installed test:app:1.0
Installed test:core:2.1
Installed test:tool:3:linux
vendor/jnibridge/classpath.php lists 3 jars
exit 0
<?php

// Written by 'jnibridge install'. Edits will be lost.

return [
    __DIR__ . '/jars/app-1.0-42fd893a5ee6.jar',
    __DIR__ . '/jars/core-2.1-ed613f003401.jar',
    __DIR__ . '/jars/tool-3-linux-db64ae84ab31.jar',
];
! Resolving 2 artifacts with Maven
Nothing to do: vendor/jnibridge/classpath.php lists 3 jars
exit 0
