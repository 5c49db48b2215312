<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PHPStan\Reflection\ClassReflection;
use PHPStan\Reflection\MethodReflection;
use PHPStan\Reflection\MethodsClassReflectionExtension;
use PHPStan\ShouldNotHappenException;

/**
 * Reads the stubs' method tags in PHPStan's place. PHPStan would take such a method to give the same answer each time,
 * which `$rows->next()` does not.
 */
final class MethodExtension implements MethodsClassReflectionExtension
{
    public function hasMethod(ClassReflection $class, string $name): bool
    {
        return self::declarer($class, $name) !== null;
    }

    public function getMethod(ClassReflection $class, string $name): MethodReflection
    {
        $declarer = self::declarer($class, $name) ?? throw new ShouldNotHappenException();

        return new JavaMethod($declarer, $name, $declarer->getMethodTags()[$name]);
    }

    /** The nearest stub that describes the method. */
    private static function declarer(ClassReflection $class, string $name): ?ClassReflection
    {
        if (!$class->is('JniBridge\JavaObject') && !$class->is('JniBridge\JavaClass')) {
            return null;
        }
        if (isset($class->getMethodTags()[$name])) {
            return JavaTags::isStub($class->getName()) ? $class : null;
        }
        foreach (array_filter([$class->getParentClass(), ...$class->getImmediateInterfaces()]) as $parent) {
            $declarer = self::declarer($parent, $name);
            if ($declarer !== null) {
                return $declarer;
            }
        }

        return null;
    }
}
