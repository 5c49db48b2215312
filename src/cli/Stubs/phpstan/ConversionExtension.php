<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PHPStan\Analyser\NameScope;
use PHPStan\PhpDoc\TypeNodeResolverExtension;
use PHPStan\PhpDocParser\Ast\Type\IdentifierTypeNode;
use PHPStan\PhpDocParser\Ast\Type\TypeNode;
use PHPStan\Type\Type;

/**
 * The bridge converts a Stringable or a Traversable only if it is PHP's own. Most Java objects are both, so without
 * this a String parameter would take any of them.
 */
final class ConversionExtension implements TypeNodeResolverExtension
{
    private const CONVERTED = ['\Stringable', '\Traversable'];

    public function resolve(TypeNode $node, NameScope $scope): ?Type
    {
        $isConverted = $node instanceof IdentifierTypeNode && in_array($node->name, self::CONVERTED, true);

        return $isConverted && JavaTags::isStub("{$scope->getNamespace()}\\")
            ? new PhpObjectType(ltrim($node->name, '\\'))
            : null;
    }
}
