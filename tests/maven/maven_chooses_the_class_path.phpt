--TEST--
Scopes, conflicts, exclusions, classifiers, types, ranges and snapshots are as Maven has them
--FILE--
<?php
require __DIR__ . '/project.inc';

$repository = new Repository();
$repository->publish('app', '1', [
    Repository::needs('middle', '1'),
    Repository::needs('near', '1'),
    Repository::needs('driver', '1', '<scope>runtime</scope>'),
    Repository::needs('unwanted', '1'),
    Repository::needs('undescribed', '1'),
    Repository::needs('garbled', '1'),
    Repository::needs('archive', '1', '<type>zip</type>'),
    // The repository has none of these.
    Repository::needs('tests', '1', '<scope>test</scope>'),
    Repository::needs('container', '1', '<scope>provided</scope>'),
    Repository::needs('extra', '1', '<optional>true</optional>'),
]);
$repository->publish('middle', '1', [Repository::needs('near', '2'), Repository::needs('deep', '1')]);
$repository->publish('suite', '1', [Repository::needs('member', '1')], '<packaging>pom</packaging>');
$repository->publish('alone', '1', [Repository::needs('unwanted', '1')]);
foreach (['near', 'deep', 'driver', 'unwanted', 'undescribed', 'garbled', 'archive', 'member', 'ranged'] as $name) {
    $repository->publish($name, '1');
}
$repository->publish('near', '2');
$repository->publish('ranged', '1.10');
$repository->publish('ranged', '2');
$repository->put('deep/1/deep-1-linux.jar', zip_bytes(['deep.so' => '']));
$repository->put('garbled/1/garbled-1.pom', '<project>');
unlink($repository->path('undescribed/1/undescribed-1.pom'));

$repository->publish('daily', '1-SNAPSHOT');
foreach (['jar', 'pom'] as $type) {
    $base = 'daily/1-SNAPSHOT/daily-1';
    $repository->put("$base-20240102.030405-6.$type", file_get_contents($repository->path("$base-SNAPSHOT.$type")));
}
$build = '<snapshot><timestamp>20240102.030405</timestamp><buildNumber>6</buildNumber></snapshot>';
$repository->put('daily/1-SNAPSHOT/maven-metadata.xml', "<metadata><versioning>$build</versioning></metadata>");

$project = new Project([
    ['artifact' => 'test:app:1', 'exclude' => ['test:unwanted']],
    ['artifact' => 'test:alone:1', 'exclude' => ['*:*']],
    'test:deep:1:linux',
    'test:suite:1@pom',
    'test:ranged:[1,2)',
    'test:daily:1-SNAPSHOT',
], $repository->url());
$result = $project->run();
$warnings = preg_grep('/^Warning: /', explode("\n", $result['errors']));
sort($warnings);
echo implode("\n", $warnings), "\n", $result['output'];

echo "The lock alone brings the same back:\n";
$sums = array_map(sha1_file(...), $project->classPath());
remove_tree("$project->folder/vendor");
$project->emptyCache();
$project->install();
var_dump(array_map(sha1_file(...), $project->classPath()) === $sums);
?>
--EXPECTF--
Warning: test:archive:1@zip is left out, since it is no jar
Warning: test:garbled:1 has an invalid POM, so its dependencies are unknown: %s
Warning: test:undescribed:1 has no POM, so its dependencies are unknown
Installed test:app:1
Installed test:middle:1
Installed test:deep:1
Installed test:near:1
Installed test:driver:1
Installed test:undescribed:1
Installed test:garbled:1
Installed test:alone:1
Installed test:deep:1:linux
Installed test:member:1
Installed test:ranged:1.10
Installed test:daily:1-20240102.030405-6
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 12 jars
The lock alone brings the same back:
bool(true)
