<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

/** What the stubs call things. Nothing from a class file reaches generated code except through here. */
final class PhpNames
{
    public const OBJECTS = 'Java';
    public const CLASSES = 'JavaClass';

    private const IDENTIFIER = '[A-Za-z_\x80-\xff][A-Za-z0-9_\x80-\xff]*';
    private const JAVA_IDENTIFIER = '[A-Za-z_$\x80-\xff][A-Za-z0-9_$\x80-\xff]*';

    /** Not keywords, yet no class may have one for a name. */
    private const RESERVED = [
        'bool', 'false', 'float', 'int', 'iterable', 'mixed', 'never', 'null', 'object', 'parent', 'self', 'string',
        'true', 'void', '_',
    ];

    /** @var array<string, string> */
    private array $names = [];

    /** @param list<string> $classes which isClassName() accepts */
    public function __construct(array $classes)
    {
        $taken = [];
        foreach ($classes as $class) {
            $name = strtr($class, '.$', '\\_');
            $last = substr((string) strrchr("\\$name", '\\'), 1);
            if (in_array(strtolower($last), self::RESERVED, true) || self::isKeyword($last)) {
                $name .= '_';
            }
            // PHP ignores case, and obfuscators name classes a and A.
            for ($unique = $name, $number = 2; isset($taken[strtolower($unique)]); $number++) {
                $unique = "{$name}_$number";
            }
            $taken[strtolower($unique)] = true;
            $this->names[$class] = $unique;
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

    /** The class's name inside either namespace. */
    public function relative(string $class): string
    {
        return $this->names[$class];
    }

    /** The interface of the class's objects, with no leading backslash. */
    public function ofObjects(string $class): string
    {
        return self::OBJECTS . '\\' . $this->names[$class];
    }

    /** The interface of its static members and constructors. */
    public function ofClass(string $class): string
    {
        return self::CLASSES . '\\' . $this->names[$class];
    }

    public function file(string $class): string
    {
        return strtr($this->names[$class], '\\', '.') . '.php';
    }

    private static function isKeyword(string $word): bool
    {
        return jnibridge_tokens("<?php $word", names: true)[1][0] !== 'T_STRING';
    }
}
