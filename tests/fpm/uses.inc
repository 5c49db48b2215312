<?php

/**
 * Each way in which a script can name a Java class, as functions of a number. Classes::install() makes a copy for the
 * host. It declares no class, so it can be preloaded.
 */

declare(strict_types=1);

namespace JniBridge\Tests\Fpm\Java;

use Java\java\lang\{IllegalArgumentException, IllegalStateException, Integer, Math};
use Java\java\util\{ArrayList, Collection, HashSet, List_};
use Java\shapes\{BadSide, Colour, Polygon, Shape, Square, Triangle};

function by_new(int $side): bool
{
    return (new Square($side))->perimeter() === 4 * $side && (new Triangle($side))->fence(2) === 6 * $side;
}

function by_static_calls(int $side): bool
{
    return Square::around($side) === 4 * $side && Triangle::around($side) === 3 * $side;
}

function by_static_calls_on_the_jdk(int $number): bool
{
    return Math::max($number, 7) === max($number, 7) && Integer::sum($number, 7) === $number + 7;
}

function by_a_variable_class(int $side): bool
{
    [$class, $corners] = $side % 2 ? [Square::class, 4] : [Triangle::class, 3];
    return $class::around($side) === $corners * $side && $class::CORNERS === (new $class($side))->corners();
}

function by_callables(int $side): bool
{
    [$around, $fence] = [Triangle::around(...), (new Square($side))->fence(...)];
    return $around($side) === 3 * $side && $fence(2) === 8 * $side;
}

function by_constants(int $number): bool
{
    return $number + Square::CORNERS - Triangle::CORNERS === $number + 1
        && Square::NAME . Triangle::NAME . Square::DIMENSIONS === 'squaretriangle2'
        && Integer::MAX_VALUE === 0x7FFFFFFF;
}

function by_defaults(int $number, int $corners = Triangle::CORNERS, Colour $colour = Square::COLOUR): bool
{
    static $name = Square::NAME;
    return $corners === 3 && $colour === Colour::RED && $name === 'square';
}

function by_match(int $number): bool
{
    return $number % 3 === match (Colour::values()[$number % 3]) {
        Colour::BLUE => 2,
        Triangle::COLOUR => 1,
        Colour::RED => 0,
    };
}

function by_instanceof(int $side): bool
{
    $shape = $side % 2 ? new Square($side) : new Triangle($side);
    return $shape instanceof Shape && $shape instanceof Square === (bool) ($side % 2) && !$shape instanceof Collection;
}

function size_of(Collection $items): int
{
    return $items->size();
}

function listed(Polygon ...$polygons): List_
{
    return new ArrayList($polygons);
}

function by_type_declarations(int $side): bool
{
    if (size_of(listed(new Square($side), new Triangle($side))) !== 2 || size_of(new HashSet()) !== 0) {
        return false;
    }
    try {
        return size_of(new Square($side)) < 0;
    } catch (\TypeError) {
        return true;
    }
}

function by_catch(int $side): bool
{
    try {
        return (new Triangle(-1 - $side))->corners() < 0;
    } catch (IllegalStateException) {
        return false;
    } catch (IllegalArgumentException $refusal) {
        return $refusal instanceof BadSide && $refusal->getMessage() === (string) (-1 - $side);
    }
}

function by_a_subclass(int $side): bool
{
    $framed = new Framed($side, 5);
    return Shape::total($framed, 2) === 8 * $side + 10 && listed($framed)->get(0) === $framed
        && Framed::around($side) === 4 * $side && Framed::label() === 'framed square';
}

function by_an_abstract_class(int $side): bool
{
    return (new Hexagon($side))->fence(2) === 12 * $side;
}

function by_an_interface(int $length): bool
{
    $ring = new Ring($length);
    return Shape::total($ring, 2) === 2 * $length && $ring->fence(3) === 3 * $length && Ring::DIMENSIONS === 2;
}
