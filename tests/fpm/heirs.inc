<?php

/** The PHP classes that uses.inc makes. They cannot be preloaded, since they inherit from Java's. */

declare(strict_types=1);

namespace JniBridge\Tests\Fpm\Java;

use Java\shapes\{Colour, Polygon, Shape, Square};

final class Framed extends Square
{
    private const LABEL = 'framed ' . parent::NAME;

    private Colour $colour = Colour::BLUE;

    public function __construct(int $side, private int $frame)
    {
        parent::__construct($side);
    }

    public static function label(): string
    {
        return self::LABEL;
    }

    public function perimeter(): int
    {
        return $this->colour === Colour::BLUE ? parent::perimeter() + $this->frame : -1;
    }
}

final class Hexagon extends Polygon
{
    public function corners(): int
    {
        return 6;
    }
}

final class Ring implements Shape
{
    public function __construct(private int $length)
    {
    }

    public function perimeter(): int
    {
        return $this->length;
    }
}
