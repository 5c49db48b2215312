<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PHPStan\PhpDoc\Tag\MethodTag;
use PHPStan\Reflection\ClassMemberReflection;
use PHPStan\Reflection\ClassReflection;
use PHPStan\Reflection\FunctionVariant;
use PHPStan\Reflection\MethodReflection;
use PHPStan\TrinaryLogic;
use PHPStan\Type\Generic\TemplateTypeMap;
use PHPStan\Type\Type;

/** A Java method, with all its overloads. Each counts as public here, and AccessRule guards those that are not. */
final class JavaMethod implements MethodReflection
{
    public function __construct(
        private readonly ClassReflection $class,
        private readonly string $name,
        private readonly MethodTag $tag,
    ) {
    }

    public function getName(): string
    {
        return $this->name;
    }

    public function getDeclaringClass(): ClassReflection
    {
        return $this->class;
    }

    public function getVariants(): array
    {
        $parameters = [];
        $isVariadic = false;
        foreach ($this->tag->getParameters() as $name => $parameter) {
            $parameters[] = new JavaParameter($name, $parameter);
            $isVariadic = $parameter->isVariadic();
        }
        $result = $this->tag->getReturnType();

        return [new FunctionVariant(TemplateTypeMap::createEmpty(), null, $parameters, $isVariadic, $result)];
    }

    public function isStatic(): bool
    {
        return $this->tag->isStatic();
    }

    public function hasSideEffects(): TrinaryLogic
    {
        return TrinaryLogic::createYes();
    }

    public function isDeprecated(): TrinaryLogic
    {
        return TrinaryLogic::createFromBoolean(JavaTags::isDeprecated($this->class, "$this->name()"));
    }

    public function getDeprecatedDescription(): ?string
    {
        return null;
    }

    public function isPublic(): bool
    {
        return true;
    }

    public function isPrivate(): bool
    {
        return false;
    }

    public function isFinal(): TrinaryLogic
    {
        return TrinaryLogic::createNo();
    }

    public function isInternal(): TrinaryLogic
    {
        return TrinaryLogic::createNo();
    }

    public function getThrowType(): ?Type
    {
        return null;
    }

    public function getDocComment(): ?string
    {
        return null;
    }

    public function getPrototype(): ClassMemberReflection
    {
        return $this;
    }
}
