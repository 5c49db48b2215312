<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\Files;

/** The files that tell tools of jnibridge itself, and which type each class name stands for. */
final class ToolFiles
{
    /** The functions whose first argument may name a class: where they seek a Java name, and what they return. */
    private const FACTORIES = [
        'jnibridge_class' => [Runtime::Host, PhpNames::HANDLES],
        'jnibridge_jvm_class' => [Runtime::Jvm, PhpNames::HANDLES],
        'jnibridge_alloc' => [Runtime::Host, ''],
        'jnibridge_jvm_implement' => [Runtime::Jvm, ''],
        'jnibridge_jvm_extend' => [Runtime::Jvm, ''],
    ];

    /** @var array<string, string> each class's name inside the namespaces, by its Java spellings */
    private array $classes = [];

    /**
     * @param list<string> $classes
     * @param list<Runtime> $runtimes
     */
    public function __construct(array $classes, PhpNames $names, private readonly array $runtimes)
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
        foreach (self::sources($folder, '.stub.php') as $name => $text) {
            yield "api/$name.php" => self::withoutWrappers($text);
        }
        yield 'api/java_objects.php' => Files::read(__DIR__ . '/java_objects.php.in');
        yield '.phpstorm.meta.php' => $this->editorMetadata();

        foreach (self::sources(__DIR__ . '/phpstan', '.php') as $name => $text) {
            yield "phpstan/$name.php" => $text;
        }
        yield 'phpstan/names.php' => $this->phpstanNames();
        yield 'jnibridge.neon' => Files::read(__DIR__ . '/phpstan/jnibridge.neon');
    }

    /** @return \Generator<string, string> the text after each file's opening tag, by its name without the ending */
    private static function sources(string $folder, string $ending): \Generator
    {
        foreach (scandir($folder) ?: [] as $file) {
            if (str_ends_with($file, $ending)) {
                yield basename($file, $ending) => ltrim(substr(Files::read("$folder/$file"), strlen('<?php')));
            }
        }
    }

    /** One of the extension's own stubs, without the types that java_objects.php.in declares in another form. */
    private static function withoutWrappers(string $stub): string
    {
        $comment = '/\*\*(?:[^*]|\*(?!/))*+\*/';
        $declaration = '(?:final class|class|interface) Java(?:Class|Object|Instance|Array)\b';

        return (string) preg_replace("~(?:$comment\s*?)?^( *)$declaration.*?^\\1}\n~ms", '', $stub);
    }

    /** PhpStorm's format, which Intelephense reads too. */
    private function editorMetadata(): string
    {
        $text = "namespace PHPSTORM_META;\n";
        foreach (self::FACTORIES as $function => [$runtime, $suffix]) {
            if (!in_array($runtime, $this->runtimes, true)) {
                continue;
            }
            $prefix = $runtime->prefix();
            $text .= "\noverride(\\$function(0), map([\n";
            foreach ($this->classes as $spelling => $name) {
                $text .= "    '$spelling' => \\$prefix$suffix\\$name::class,\n";
            }
            foreach (array_unique($this->classes) as $name) {
                $text .= "    \\$prefix\\$name::class => \\$prefix$suffix\\$name::class,\n";
            }
            $text .= "]));\n";
        }

        return $text;
    }

    /** A conditional return type could say the same, but PHPStan would need minutes for a few thousand classes. */
    private function phpstanNames(): string
    {
        $functions = [];
        foreach (self::FACTORIES as $function => [$runtime, $suffix]) {
            $functions[$function] = ['prefix' => $runtime->prefix(), 'suffix' => $suffix];
        }
        $service = [
            'class' => 'JniBridge\PHPStan\ClassNameExtension',
            'arguments' => ['functions' => $functions, 'classes' => $this->classes],
            'tags' => ['phpstan.broker.dynamicFunctionReturnTypeExtension'],
        ];

        return "require_once __DIR__ . '/autoload.php';\n\n"
            . 'return ' . var_export(['services' => [$service]], true) . ";\n";
    }
}
