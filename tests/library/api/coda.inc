<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class, string $folder): void {
    $coda = fn (string $name) => $class("nl.stcorp.coda.$name");
    $coda('Coda')->init();
    $xml = '<station name="Dover"><tide>1.5</tide><tide>6.25</tide></station>';
    $product = $coda('Product')->new(write_file("$folder/tides.xml", "<?xml version=\"1.0\"?>\n$xml\n"));
    report('product', $product->getFormat(), $product->getRootType()->getTypeClass());

    $cursor = $coda('Cursor')->new($product);
    $cursor->gotoPath('/station/tide');
    report('tides', $cursor->getTypeClass() === $coda('TypeClassEnum')->coda_array_class, $cursor->getArrayDim());
    $cursor->gotoArrayElement([1]);
    report('second', $cursor->readString(), $cursor->getDepth());
    $cursor->gotoPath('/station@name');
    report('name', $cursor->readString());
    report_failure('no such field', fn () => $cursor->gotoPath('/station/wind'));
    $cursor->close();
    $product->close();
    $coda('Coda')->done();
};

return new Job('coda_jni', ['/usr/share/coda/java/coda.jar'], $work, loadedByCaller: true);
