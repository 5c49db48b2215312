<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PHPStan\Reflection\ClassReflection;

/** Reads what the stubs say in tags of their own. A member is written `name()` or `$name`. */
final class JavaTags
{
    /** Whether a class's name, or a name within it, is that of a Java class or handle. */
    public static function isStub(string $name): bool
    {
        return preg_match('/^(Java|Jni)(Class)?\\\\/', $name) === 1;
    }

    public static function isProtected(ClassReflection $class, string $member): bool
    {
        return self::has($class, "@java-protected $member");
    }

    public static function isDeprecated(ClassReflection $class, string $member): bool
    {
        return self::has($class, "@java-deprecated $member");
    }

    private static function has(ClassReflection $class, string $tag): bool
    {
        $comment = (string) $class->getNativeReflection()->getDocComment();

        return preg_match('/' . preg_quote($tag, '/') . '\s/', $comment) === 1;
    }
}
