<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    $svn = fn (string $name) => $class("org.apache.subversion.javahl.$name");
    [$head, $everything] = [$svn('types.Revision')->HEAD, $svn('types.Depth')->infinity];
    $svn('SVNRepos')->new()->create($class('java.io.File')->new("$folder/repository"), true, false, null, 'fsfs');
    $url = "file://$folder/repository";

    $client = $svn('SVNClient')->new();
    $client->setConfigDirectory("$folder/configuration");
    $client->username('ada');
    $committed = fn ($info) => report('committed', $info->getRevision(), $info->getAuthor());
    $client->mkdir(["$url/trunk"], false, null, fn ($items) => 'Make ' . count($items) . ' folder', $committed);
    report('checked out', $client->checkout("$url/trunk", "$folder/copy", $head, $head, $everything, false, false));

    $client->add($file = write_file("$folder/copy/notes.txt", "first line\n"), $everything, false, false, false);
    $client->propertySetLocal([$file], 'colour', 'green', $everything, null, false);
    $showStatus = fn ($path, $status) => report('status', basename($path), $status->getTextStatus()->name());
    $client->status("$folder/copy", $everything, false, true, false, false, false, false, null, $showStatus);
    $client->commit([$file], $everything, false, false, null, null, fn ($items) => 'Add notes', $committed);
    report('content', $client->fileContent("$url/trunk/notes.txt", $head, $head));
    report('property', $client->propertyGet("$url/trunk/notes.txt", 'colour', $head, $head));

    $showEntry = function ($changes, int $revision, $properties, bool $hasChildren): void {
        foreach ($changes as $change) {
            report("r$revision", $properties['svn:log'], $change->getAction(), $change->getPath());
        }
    };
    $ranges = [$svn('types.RevisionRange')->new($head, $svn('types.Revision')->getInstance(1))];
    $client->logMessages($url, $head, $ranges, false, true, false, ['svn:log'], false, 0, $showEntry);

    $error = failure(fn () => $client->mkdir(["$url/trunk"], false, null, fn ($items) => 'Again', null));
    report('folder exists', $error->javaClass, $error->throwable->getAprError());
    $client->dispose();
};

// A commit's date is parsed with a SimpleDateFormat.
$closures = ['org.apache.subversion.javahl.types.LogDate' => ['<init>' => fn () => null, 'getDate' => fn () => null]];

return new Job('svnjavahl-1', [debian_jar('svn-javahl')], $work, closures: $closures);
