<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PHPStan\PhpDoc\Tag\MethodTagParameter;
use PHPStan\Reflection\ParameterReflection;
use PHPStan\Reflection\PassedByReference;
use PHPStan\Type\Type;

/** A parameter of a JavaMethod. */
final class JavaParameter implements ParameterReflection
{
    public function __construct(private readonly string $name, private readonly MethodTagParameter $tag)
    {
    }

    public function getName(): string
    {
        return $this->name;
    }

    public function getType(): Type
    {
        return $this->tag->getType();
    }

    public function isOptional(): bool
    {
        return $this->tag->isOptional();
    }

    public function isVariadic(): bool
    {
        return $this->tag->isVariadic();
    }

    public function passedByReference(): PassedByReference
    {
        return PassedByReference::createNo();
    }

    public function getDefaultValue(): ?Type
    {
        return null;
    }
}
