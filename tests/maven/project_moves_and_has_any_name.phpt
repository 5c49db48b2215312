--TEST--
Files as people save them work, in folders of any name, and the install moves with the project
--FILE--
<?php
require __DIR__ . '/project.inc';

$repository = new Repository('dépôt & co');
$repository->publish('app', '1');
$project = new Project(['test:app:1'], [str_replace('ô', '%C3%B4', $repository->url())], "l'été \$HOME: 100%");
$fromWindows = fn (string $json) => "\u{FEFF}" . str_replace(',', ",\r\n", $json) . "\r\n";
$project->write('composer.json', $fromWindows($project->read('composer.json')));
$project->environment['LC_ALL'] = 'C.UTF-8';
$project->configureMaven("<localRepository>$project->home/caché 1+1</localRepository>");
$project->show();

$project->write('jnibridge.lock', $fromWindows($project->read('jnibridge.lock')));
$project->removeMaven();
$project->showHarmless();

$moved = temporary_folder() . '/moved';
rename($project->folder, $moved);
remove_tree($repository->folder);
remove_tree("$project->home/caché 1+1");
[$jar] = require "$moved/vendor/jnibridge/classpath.php";
var_dump(str_starts_with($jar, "$moved/"), is_file($jar), is_link($jar));
mkdir($project->folder);
$project->show($moved);
?>
--EXPECTF--
! Resolving 1 artifact with Maven
Installed test:app:1
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 1 jar
exit 0
Nothing to do: vendor/jnibridge/classpath.php lists 1 jar
exit 0
bool(true)
bool(true)
bool(false)
Nothing to do: %s/moved/vendor/jnibridge/classpath.php lists 1 jar
exit 0
