--TEST--
A POM can neither have files written or read elsewhere, nor name a repository
--FILE--
<?php
require __DIR__ . '/project.inc';

$repository = new Repository();
$project = new Project([], $repository->url());
// From .m2/repository/test/victim/ this is the home folder, and the repository has files at the like place.
$climb = '../../../../escaped';
mkdir($repository->path('victim'), recursive: true);
$repository->publish('climber', '1', [Repository::needs('victim', $climb)]);
$parent = "<parent><groupId>test</groupId><artifactId>victim</artifactId><version>$climb</version></parent>";
$repository->publish('child', '1', [], $parent);
$repository->publish('quote', "1'");
$repository->publish('quoter', '1', [Repository::needs('quote', "1'")]);

foreach (['climber', 'child', 'quoter'] as $name) {
    $project->ask(["test:$name:1"]);
    $project->showHarmless();
}
echo implode(' ', scandir($project->home)), "\n", implode(' ', scandir("$project->home/.m2")), "\n";

$private = write_file("$project->home/private.jar", zip_bytes(['private' => '']));
$system = "<scope>system</scope><systemPath>$private</systemPath>";
$repository->publish('reader', '1', [Repository::needs('private', '1', $system)]);
$project->ask(['test:reader:1']);
$project->show();

$other = new Repository();
$other->publish('elsewhere', '1');
$named = "<repositories><repository><id>other</id><url>{$other->url()}</url></repository></repositories>";
$repository->publish('guide', '1', [Repository::needs('elsewhere', '1')], $named);
$project->ask(['test:guide:1']);
$project->havePackages(['acme/guide' => ['repositories' => [$other->url()]]]);
$project->showHarmless('--update');
?>
--EXPECTF--
! Resolving 1 artifact with Maven
! jnibridge install: test:victim:../../../../escaped@pom is refused, since "../../../../escaped" could lead to another folder
exit 1
! Resolving 1 artifact with Maven
! jnibridge install: test:victim:../../../../escaped@pom is refused, since "../../../../escaped" could lead to another folder
exit 1
! Resolving 1 artifact with Maven
! jnibridge install: "test:quote:1'" is refused, since it is no plain name
exit 1
. .. .m2 tmp
. .. repository settings.xml
! Resolving 1 artifact with Maven
Installed test:reader:1
Wrote jnibridge.lock
vendor/jnibridge/classpath.php lists 1 jar
exit 0
! Resolving 1 artifact with Maven
! Warning: test:elsewhere:1 has no POM, so its dependencies are unknown
! jnibridge install: cannot get test:elsewhere:1, needed by test:guide:1
!   Could not find artifact test:elsewhere:jar:1 %s
exit 1
