<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

/** What PHP calls things. Nothing from a class file reaches generated code except through here. */
final class PhpNames
{
    /** Added to a runtime's prefix, this gives the namespace of its handles: what jnibridge_class() returns. */
    public const HANDLES = 'Class';

    private const IDENTIFIER = '[A-Za-z_\x80-\xff][A-Za-z0-9_\x80-\xff]*';
    private const JAVA_IDENTIFIER = '[A-Za-z_$\x80-\xff][A-Za-z0-9_$\x80-\xff]*';

    /** Not keywords in every version of PHP, yet no class may have one for a name. */
    private const RESERVED = [
        'bool', 'false', 'float', 'int', 'iterable', 'mixed', 'never', 'null', 'object', 'parent', 'self', 'string',
        'true', 'void', '_', '__property__',
    ];

    /** @var array<string, string> by Java name */
    private array $spellings = [];

    /** @param list<string> $classes all that a script could load, since any two of them may clash */
    public function __construct(array $classes)
    {
        $rivals = [];
        foreach (array_filter($classes, self::isClassName(...)) as $class) {
            $spelling = self::spell($class);
            $rivals[strtolower($spelling)][$class] = $spelling;
        }
        foreach ($rivals as $spellings) {
            if (count($spellings) === 1) {
                $this->spellings[key($spellings)] = current($spellings);
            }
        }
    }

    /** Whether Java source could name the class. */
    public static function isClassName(string $name): bool
    {
        return preg_match('/^' . self::JAVA_IDENTIFIER . '(\.' . self::JAVA_IDENTIFIER . ')*$/D', $name) === 1
            && preg_match('//u', $name) === 1;
    }

    /** Whether PHP can declare a member or parameter of that name, with no special meaning. */
    public static function isMemberName(string $name): bool
    {
        return preg_match('/^(?!__)' . self::IDENTIFIER . '$/D', $name) === 1 && preg_match('//u', $name) === 1;
    }

    /** Text for a doc comment, which can neither end the comment nor start a tag. */
    public static function comment(string $text): string
    {
        return (string) preg_replace('/[^A-Za-z0-9_$.,<>()\[\] \x80-\xff]/', '_', $text);
    }

    /** False for classes that share a spelling. PHP ignores case, and obfuscators name classes a and A. */
    public function has(string $class): bool
    {
        return isset($this->spellings[$class]);
    }

    /** The class's name inside any of the namespaces. */
    public function relative(string $class): string
    {
        return $this->spellings[$class];
    }

    /** The PHP class, fully qualified. */
    public function ofClass(string $class): string
    {
        return '\\' . Runtime::PLACEHOLDER . '\\' . $this->spellings[$class];
    }

    /** The interface that describes its handle. */
    public function ofHandle(string $class): string
    {
        return '\\' . Runtime::PLACEHOLDER . self::HANDLES . '\\' . $this->spellings[$class];
    }

    public function file(string $class, Runtime $runtime): string
    {
        return $runtime->prefix() . '.' . strtr($this->spellings[$class], '\\', '.') . '.php';
    }

    private static function spell(string $class): string
    {
        $name = strtr($class, '.$', '\\_');
        $last = substr((string) strrchr("\\$name", '\\'), 1);

        return in_array(strtolower($last), self::RESERVED, true) || self::isKeyword($last) ? "{$name}_" : $name;
    }

    private static function isKeyword(string $word): bool
    {
        return jnibridge_tokens("<?php $word", names: true)[1][0] !== 'T_STRING';
    }
}
