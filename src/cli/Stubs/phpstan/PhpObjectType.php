<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PHPStan\Type\AcceptsResult;
use PHPStan\Type\IsSuperTypeOfResult;
use PHPStan\Type\ObjectType;
use PHPStan\Type\Type;

/** The objects of a PHP interface, apart from those that are Java's. */
final class PhpObjectType extends ObjectType
{
    public function accepts(Type $type, bool $strictTypes): AcceptsResult
    {
        return self::isFromJava($type) ? AcceptsResult::createNo() : parent::accepts($type, $strictTypes);
    }

    public function isSuperTypeOf(Type $type): IsSuperTypeOfResult
    {
        return self::isFromJava($type) ? IsSuperTypeOfResult::createNo() : parent::isSuperTypeOf($type);
    }

    private static function isFromJava(Type $type): bool
    {
        $names = $type->getObjectClassNames();

        return count($names) === 1 && (JavaTags::isStub($names[0]) || $names[0] === 'JniBridge\JavaArray');
    }
}
