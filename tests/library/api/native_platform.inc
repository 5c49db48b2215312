<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    $service = fn (string $name) => $class('net.rubygrapefruit.platform.Native')->get($class($name));
    $system = $service('net.rubygrapefruit.platform.SystemInfo');
    report('kernel', $system->getKernelName(), $system->getKernelVersion() === php_uname('r'));
    report('same process', $service('net.rubygrapefruit.platform.Process')->getProcessId() === getmypid());

    // The API names files by java.io.File.
    $file = fn (string $name) => $class('java.io.File')->new("$folder/$name");
    $files = $service('net.rubygrapefruit.platform.PosixFiles');
    write_file("$folder/notes", 'eleven long');
    $files->setMode($file('notes'), 0640);
    $files->symlink($file('shortcut'), 'notes');
    $status = $files->stat($file('notes'));
    report('file', $status->getType(), decoct($status->getMode()), $status->getSize());
    report('link', $files->stat($file('shortcut'))->getType(), $files->readLink($file('shortcut')));
    report('missing', failure(fn () => $files->setMode($file('none'), 0600))->javaClass);
};

return new Job('native-platform', [debian_jar('native-platform')], $work);
