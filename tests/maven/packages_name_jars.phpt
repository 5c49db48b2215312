--TEST--
Installed packages name jars too, after the project, and the lock notices a change
--FILE--
<?php
require __DIR__ . '/project.inc';

$repository = new Repository();
foreach (['one', 'two', 'tool', 'log', 'xml', 'shared'] as $name) {
    $repository->publish($name, '1');
}
$repository->publish('shared', '2');
$repository->publish('lib', '1', [Repository::needs('log', '1'), Repository::needs('xml', '1')]);

$project = new Project(['test:shared:1', 'test:one:1'], $repository->url());
$packages = [
    'acme/b' => ['maven' => [['artifact' => 'test:lib:1', 'exclude' => ['test:xml']], 'test:shared:2']],
    'acme/a' => ['maven' => ['test:two:1', ['artifact' => 'test:lib:1', 'exclude' => ['test:xml', 'test:log']]]],
    'acme/plain' => null,
];
$project->havePackages(['aaa/tool' => ['maven' => ['test:tool:1']]] + $packages, ['aaa/tool']);
$project->show();
$project->removeMaven();

echo "Without the packages for development:\n";
$project->havePackages($packages, dev: false);
$project->showHarmless();

echo "With one removed, and another changed:\n";
$project->havePackages(['acme/b' => ['maven' => ['test:lib:1', 'test:shared:2']]] + $packages);
$project->showHarmless();

echo "In another order:\n";
$project->havePackages($packages, dev: false);
$project->ask(['test:one:1', 'test:shared:1']);
$project->showHarmless();

$project->havePackages(['acme/bad' => ['maven' => ['test:lib']]]);
$project->showHarmless();
?>
--EXPECT--
! Warning: test:shared:1 (for the project) is used in place of test:shared:2 (for acme/b)
! Resolving 5 artifacts with Maven
Installed test:shared:1
Installed test:one:1
Installed test:two:1
Installed test:lib:1
Installed test:log:1
Installed test:tool:1
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 6 jars
exit 0
Without the packages for development:
Nothing to do: vendor/jnibridge/classpath.php lists 6 jars
exit 0
With one removed, and another changed:
! jnibridge install: jnibridge.lock does not match composer.json and the installed packages:
!   not in the lock: test:lib:1 (for acme/b)
!   only in the lock: test:lib:1 without test:xml (for acme/b)
!   only in the lock: test:tool:1 (for aaa/tool)
! Run 'jnibridge install --update' to write it anew. If packages are missing, run 'composer install' instead.
exit 1
In another order:
! jnibridge install: jnibridge.lock does not match composer.json and the installed packages:
!   the order of the artifacts has changed
! Run 'jnibridge install --update' to write it anew.
exit 1
! jnibridge install: the package acme/bad, in ./vendor/composer/installed.json: packages[0].extra.jnibridge.maven[0] must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:lib"
exit 1
