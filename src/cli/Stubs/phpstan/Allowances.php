<?php

declare(strict_types=1);

namespace JniBridge\PHPStan;

use PhpParser\Node;
use PHPStan\Analyser\Error;
use PHPStan\Analyser\IgnoreErrorExtension;
use PHPStan\Analyser\Scope;

/** Drops PHPStan's complaints about things that the bridge allows, and that no declaration can express. */
final class Allowances implements IgnoreErrorExtension
{
    private const STUB = '(?:Java|Jni)(?:Class)?\\\\';
    private const UNKNOWN = 'JniBridge\\\\Java(?:Object|Instance|Exception)\b';
    private const ANY = '(?:\b(?:Java|Jni)\\\\|JniBridge\\\\Java(?:Object|Instance)\b)';

    private const PATTERNS = [
        // A value whose Java type is unknown may have any member and fit any parameter, as may one that was cast.
        '^Call to an undefined method (JniBridge\\\\JavaClass|' . self::UNKNOWN . ')::',
        '^Access to an undefined property (JniBridge\\\\JavaClass|' . self::UNKNOWN . ')::',
        '^Parameter .+ of (static method|method|class) ' . self::STUB . '.+ expects .+, .*(' . self::UNKNOWN
            . '|JniBridge\\\\TypedValue\b).* given\.$',
        '^Argument of an invalid type .*JniBridge\\\\JavaObject.* supplied for foreach',
        '^Parameter .+ expects .*(iterable|Traversable).*, .*JniBridge\\\\JavaObject.* given\.$',

        // A method that is named with its descriptor is left to run time, as is reading an object as a number.
        '^Call to an undefined (static )?method .+::\w+\(.*\).+\(\)\.$',
        '^Cannot cast .*' . self::ANY . '.* to (int|float)\.$',
        '^Comparison operation ".+" between .*' . self::ANY . '.* results in an error\.$',

        // A Java interface does not extend PHP's, yet each object that Java gives for one has them.
        '^Cannot (access|unset) (an )?offset .*on .*' . self::ANY,
        '^Parameter .+ expects .*\b(ArrayAccess|Countable|JsonSerializable)\b.*, \(?' . self::ANY . '.* given\.$',
        '^Cannot cast .*' . self::ANY . '.* to string\.$',
        '^Cannot use array destructuring on .*' . self::ANY,
        self::ANY . '.* of (echo|print|encapsed string) cannot be (converted|cast) to string\.$',
        '^Binary operation "\.=?" between .*' . self::ANY . '.* results in an error\.$',
        '^Parameter .+ of function (\w*printf|implode|join|strval) expects .+, .*' . self::ANY . '.* given\.$',
        '^Parameter .+ of (?!(static method|method|class) ' . self::STUB . ').+ expects .*\bStringable\b.*, \(?'
            . self::ANY . '.* given\.$',

        // Only in the stubs is a PHP class that implements a Java interface a JavaObject.
        '^Instanceof between .+ and JniBridge\\\\JavaObject will always evaluate to true\.$',

        // A subclass needs no constructor of its own to reach a protected one.
        '^Cannot instantiate class (.+@anonymous|(?!' . self::STUB . ')).+ via protected constructor ' . self::STUB,

        // As in Java, a generic type may be named without its arguments.
        'no value type specified in iterable type ' . self::STUB,

        // A collection is Traversable twice: with its own elements, and as any JavaInstance is.
        '^(Class|Interface) (' . self::STUB . '|JniBridge).+ specifies template type .+ of interface Traversable ',
    ];

    /** Without strict types, PHP turns any object from Java into a string where it needs one. */
    private const COERCION = '^Parameter .+ of (?!(static method|method|class) ' . self::STUB . ').+ expects '
        . '(\S+\|)?string(\|\S+)?, \(?' . self::ANY . '.* given\.$';

    public function shouldIgnore(Error $error, Node $node, Scope $scope): bool
    {
        $patterns = $scope->isDeclareStrictTypes() ? self::PATTERNS : [...self::PATTERNS, self::COERCION];

        return preg_match('~' . implode('|', $patterns) . '~', $error->getMessage()) === 1;
    }
}
