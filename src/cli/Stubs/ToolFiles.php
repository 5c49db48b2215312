<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\Files;

/** The files that tell tools of jnibridge itself, and which interface each class name stands for. */
final class ToolFiles
{
    /** The functions whose first argument may name a class, each with the namespace of its result's type. */
    private const FACTORIES = [
        'jnibridge_class' => PhpNames::CLASSES,
        'jnibridge_jvm_class' => PhpNames::CLASSES,
        'jnibridge_alloc' => PhpNames::OBJECTS,
        'jnibridge_jvm_implement' => PhpNames::OBJECTS,
        'jnibridge_jvm_extend' => PhpNames::OBJECTS,
    ];

    /**
     * A value whose Java type is unknown may have any member and fit any parameter, as may one that was cast.
     * A method named with its descriptor is left to run time, as is reading an object as a number.
     */
    private const UNCHECKED = [
        '^Call to an undefined method JniBridge\\\\Java(Class|Object)::',
        '^Call to an undefined method Java(Class)?\\\\.+::\w+\(.*\).+\(\)\.$',
        '^Access to an undefined property JniBridge\\\\Java(Class|Object)::',
        '^Parameter .+ of method Java(Class)?\\\\.+ expects .+, .*JniBridge\\\\(JavaObject|TypedValue)\b.* given\.$',
        '^Cannot cast .*(Java\\\\|JniBridge\\\\JavaObject).* to (int|float)\.$',
        '^Comparison operation ".+" between .*(Java\\\\|JniBridge\\\\JavaObject).* results in an error\.$',
    ];

    /** @var array<string, string> each class's name inside the two namespaces, by its Java spellings */
    private array $classes = [];

    /** @param list<string> $classes */
    public function __construct(array $classes, PhpNames $names)
    {
        foreach ($classes as $class) {
            $this->classes[$class] = $names->relative($class);
            $this->classes[strtr($class, '$', '.')] ??= $names->relative($class);
        }
    }

    /** @return \Generator<string, string> each file's text, without its header */
    public function files(): \Generator
    {
        // Installing copies the extension's own stubs to api/.
        $folder = is_dir(__DIR__ . '/api') ? __DIR__ . '/api' : __DIR__ . '/../../../stubs';
        foreach (scandir($folder) ?: [] as $file) {
            if (str_ends_with($file, '.stub.php')) {
                yield 'api/' . basename($file, '.stub.php') . '.php' => self::api(Files::read("$folder/$file"));
            }
        }
        yield 'api/interfaces.php' => Files::read(__DIR__ . '/interfaces.php.in');
        yield '.phpstorm.meta.php' => $this->editorMetadata();
        yield 'phpstan/ClassNameExtension.php' => Files::read(__DIR__ . '/ClassNameExtension.php.in');
        yield 'phpstan/services.php' => $this->phpstanServices();
        yield 'jnibridge.neon' => self::phpstanSettings();
    }

    /** One of the extension's own stubs, without the classes that interfaces.php.in declares in another form. */
    private static function api(string $stub): string
    {
        $comment = '/\*\*(?:[^*]|\*(?!/))*+\*/';
        $wrapper = "~(?:$comment\s*?)?^( *)(?:final )?class Java(?:Class|Object|Array)\b.*?^\\1}\n~ms";

        return (string) preg_replace(['/^<\?php\s*/', $wrapper], '', $stub);
    }

    /** PhpStorm's format, which Intelephense reads too. */
    private function editorMetadata(): string
    {
        $text = "namespace PHPSTORM_META;\n";
        foreach (self::FACTORIES as $function => $namespace) {
            $text .= "\noverride(\\$function(0), map([\n";
            foreach ($this->classes as $spelling => $name) {
                $text .= "    '$spelling' => \\$namespace\\$name::class,\n";
            }
            $text .= "]));\n";
        }

        return $text;
    }

    /**
     * A conditional return type could say the same, but PHPStan would need minutes for a few thousand classes.
     * These settings are in PHP so that they can load the extension, which no autoloader knows of.
     */
    private function phpstanServices(): string
    {
        $service = [
            'class' => 'JniBridge\PHPStan\ClassNameExtension',
            'arguments' => [self::FACTORIES, $this->classes],
            'tags' => ['phpstan.broker.dynamicFunctionReturnTypeExtension'],
        ];

        return "require_once __DIR__ . '/ClassNameExtension.php';\n\n"
            . 'return ' . var_export(['services' => [$service]], true) . ";\n";
    }

    private static function phpstanSettings(): string
    {
        $text = <<<'NEON'
            includes: [phpstan/services.php]
            parameters:
                bootstrapFiles: [phpstan/ClassNameExtension.php]
                scanDirectories: [api, classes]
                ignoreErrors:

            NEON;
        foreach (self::UNCHECKED as $pattern) {
            $text .= "        - {message: '~$pattern~', reportUnmatched: false}\n";
        }

        return $text;
    }
}
