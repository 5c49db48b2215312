<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    $unix = $class('ch.systemsx.cisd.base.unix.Unix');
    report('operational', $unix->isOperational(), $unix->getPid() === getmypid());
    $unix->setAccessMode($file = write_file("$folder/notes", 'eleven long'), 0640);
    $unix->createSymbolicLink('notes', "$folder/shortcut");
    $status = $unix->getFileInfo($file);
    report('file', $status->getLinkType(), decoct($status->getPermissions()), $status->getSize());
    $status = $unix->getLinkInfo("$folder/shortcut");
    report('link', $status->getLinkType(), $status->tryGetSymbolicLink());
    report('user 0', $unix->tryGetUserByUid(0)->getUserName());
    report('missing', failure(fn () => $unix->getFileInfo("$folder/none"))->javaClass);

    $order = $class('ch.systemsx.cisd.base.convert.NativeData.ByteOrder');
    $bytes = $class('ch.systemsx.cisd.base.convert.NativeData')->shortToByte([1, -2], $order->BIG_ENDIAN);
    report('shorts', bin2hex((string) $bytes));
};

return new Job('cisd_unix', [debian_jar('sis-base')], $work);
