<?php

declare(strict_types=1);

namespace LibraryApi;

use Closure;

$work = function (Closure $class): void {
    $mapscript = fn (string $name) => $class("edu.umn.gis.mapscript.$name");
    $shapes = $mapscript('shapeObj');
    $field = $shapes->fromWKT('POLYGON ((0 0, 8 0, 8 6, 0 6, 0 0))');
    $pond = $shapes->fromWKT('POLYGON ((6 4, 10 4, 10 8, 6 8, 6 4))');
    report('field', $field->getArea(), $field->getLength(), $field->contains($mapscript('pointObj')->new(1, 1, 0)));
    report('overlap', $field->intersection($pond)->getArea(), $field->getCentroid()->getX());

    $map = $mapscript('mapObj')->new('', null);
    $map->setSize(40, 40);
    $map->setExtent(0, 0, 10, 10);
    $layer = $mapscript('layerObj')->new($map);
    $layer->setName('fields');
    $layer->setType($mapscript('MS_LAYER_TYPE')->MS_LAYER_POLYGON);
    $layer->setStatus($mapscript('mapscriptConstants')->MS_ON);
    $layer->addFeature($field);
    $mapscript('styleObj')->new($mapscript('classObj')->new($layer))->getColor()->setHex('#228b22');
    $found = $map->getLayerByName('fields');
    report('layer', $found->getType(), $found->getNumFeatures());
    report('green', $found->getClass(0)->getStyle(0)->getColor()->getGreen());

    $image = $map->draw();
    report('image', $image->getWidth(), $image->getFormat()->getMimetype(), $image->getBytes()->slice(1, 3));
    report('bad extent', failure(fn () => $map->setExtent(10, 10, 0, 0))->javaClass);
};

return new Job('javamapscript', [debian_jar('mapscript')], $work);
