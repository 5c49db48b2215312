--TEST--
A fault in composer.json is named with its place, before Maven runs
--FILE--
<?php
require __DIR__ . '/project.inc';

$project = new Project([]);
$project->removeMaven();
$faults = [
    ['maven' => ['test:app']],
    ['maven' => ['test:app:jar:1.0']],
    ['maven' => ['test:app:../../1']],
    ['maven' => ['..:app:1']],
    ['maven' => ['test:app:1:a/b']],
    ['maven' => ['test:app:${env.HOME}']],
    ['maven' => ['test:app:1</version>']],
    ['maven' => ["test:app:1\n"]],
    ['maven' => ["test:\e[2Japp:1"]],
    ['maven' => [7]],
    ['maven' => 'test:app:1'],
    ['maven' => ['test:app' => '1']],
    ['maven' => [['artifact' => 'test:app:1', 'exclude' => ['junit']]]],
    ['maven' => [['artifact' => 'test:app:1', 'excludes' => []]]],
    ['mavne' => []],
    ['repositories' => 'https://127.0.0.1'],
    ['repositories' => ['/usr/share/maven-repo']],
    ['repositories' => ['https://ann:s3cret@127.0.0.1/']],
    ['repositories' => ['../x' => 'https://127.0.0.1/']],
];
foreach ($faults as $settings) {
    $project->write('composer.json', ['extra' => ['jnibridge' => $settings]]);
    echo $project->run()['errors'];
}
$project->write('composer.json', ['config' => ['vendor-dir' => '~/vendor']]);
$project->showHarmless();
$project->write('composer.json', '{"extra": {},}');
$project->showHarmless();
unlink("$project->folder/composer.json");
$project->showHarmless();

echo "No jars are no fault:\n";
$project->write('composer.json', '{}');
$project->show();
var_dump($project->classPath());
?>
--EXPECT--
jnibridge install: ./composer.json: extra.jnibridge.maven[0] must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:app"
jnibridge install: ./composer.json: extra.jnibridge.maven[0] must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:app:jar:1.0"
jnibridge install: ./composer.json: extra.jnibridge.maven[0] must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:app:../../1"
jnibridge install: ./composer.json: extra.jnibridge.maven[0] must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "..:app:1"
jnibridge install: ./composer.json: extra.jnibridge.maven[0] must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:app:1:a/b"
jnibridge install: ./composer.json: extra.jnibridge.maven[0] must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:app:${env.HOME}"
jnibridge install: ./composer.json: extra.jnibridge.maven[0] must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:app:1</version>"
jnibridge install: ./composer.json: extra.jnibridge.maven[0] must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:app:1\n"
jnibridge install: ./composer.json: extra.jnibridge.maven[0] must be GROUP:ARTIFACT:VERSION[:CLASSIFIER][@TYPE], not "test:\e[2Japp:1"
jnibridge install: ./composer.json: extra.jnibridge.maven[0] must be a string
jnibridge install: ./composer.json: extra.jnibridge.maven must be a list
jnibridge install: ./composer.json: extra.jnibridge.maven must be a list
jnibridge install: ./composer.json: extra.jnibridge.maven[0].exclude[0] must be GROUP:ARTIFACT, where either may be *, not "junit"
jnibridge install: ./composer.json: extra.jnibridge.maven[0] takes only artifact and exclude, not "excludes"
jnibridge install: ./composer.json: extra.jnibridge takes only maven and repositories, not "mavne"
jnibridge install: ./composer.json: extra.jnibridge.repositories must be a list or an object
jnibridge install: ./composer.json: extra.jnibridge.repositories[0] must be a URL that starts with https://, http:// or file:///
jnibridge install: ./composer.json: extra.jnibridge.repositories[0] must not hold credentials; put them in a <server> of Maven's settings.xml
jnibridge install: ./composer.json: extra.jnibridge.repositories.../x needs an id made of letters, digits, dots and dashes
! jnibridge install: ./composer.json: config.vendor-dir has a variable; give the folder itself in COMPOSER_VENDOR_DIR
exit 1
! jnibridge install: ./composer.json is not valid JSON: Syntax error
exit 1
! jnibridge install: cannot read ./composer.json: No such file or directory
exit 1
No jars are no fault:
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 0 jars
exit 0
array(0) {
}
