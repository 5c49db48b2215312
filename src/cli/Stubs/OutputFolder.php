<?php

declare(strict_types=1);

namespace JniBridge\Cli\Stubs;

use JniBridge\Cli\Files;
use JniBridge\Cli\Folders;

/** The folder of stubs. It replaces and removes only files that carry its mark. */
final class OutputFolder
{
    private const MARK = "Written by 'jnibridge stubs' for editors and PHPStan. Edits will be lost.";
    private const SUBFOLDERS = ['api', 'classes', 'phpstan'];

    private readonly string $path;

    public function __construct(string $path)
    {
        $this->path = Files::local($path);
    }

    /** @param array<string, string> $files each text by its path in the folder */
    public function replaceWith(array $files): void
    {
        foreach (array_keys($files) as $name) {
            if (file_exists("$this->path/$name") && !$this->isMarked($name)) {
                throw new \RuntimeException("$this->path/$name is not one of the stubs; choose another --output");
            }
        }
        foreach (self::SUBFOLDERS as $subfolder) {
            $this->prepare($subfolder, $files);
        }
        foreach ($files as $name => $text) {
            Files::write("$this->path/$name", self::header($name) . $text);
        }
    }

    private static function header(string $name): string
    {
        return str_ends_with($name, '.php') ? "<?php\n\n// " . self::MARK . "\n\n" : '# ' . self::MARK . "\n";
    }

    private function isMarked(string $name): bool
    {
        return str_contains((string) @file_get_contents("$this->path/$name", length: 200), self::MARK);
    }

    /**
     * Makes the subfolder, or removes from it what an earlier run wrote and this one does not.
     *
     * @param array<string, string> $files
     */
    private function prepare(string $subfolder, array $files): void
    {
        $folder = "$this->path/$subfolder";
        Folders::make($folder);
        foreach (scandir($folder) ?: [] as $file) {
            if (!isset($files["$subfolder/$file"]) && is_file("$folder/$file") && $this->isMarked("$subfolder/$file")) {
                unlink("$folder/$file");
            }
        }
    }
}
