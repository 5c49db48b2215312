<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

use JniBridge\Cli\Files;
use JniBridge\Cli\Folders;

/** vendor/jnibridge/. Composer keeps the packages of the vendor `jnibridge` there too, so only jars/ is tidied. */
final class JarFolder
{
    public readonly string $classPathFile;

    public function __construct(private readonly string $path)
    {
        $this->classPathFile = "$path/classpath.php";
    }

    /**
     * Keeps other installs out until the result is closed or the process ends.
     *
     * @param \Closure(): void $beforeWaiting
     * @return resource
     */
    public function reserve(\Closure $beforeWaiting): mixed
    {
        Folders::make($this->path);
        $file = "$this->path/.installing";
        $handle = @fopen($file, 'ce') ?: throw new \RuntimeException("cannot write $file: " . Files::lastFailure());
        // Polling lets a signal's handler run.
        for ($tries = 0; !flock($handle, LOCK_EX | LOCK_NB, $isBusy); $tries++) {
            if ($isBusy !== 1) {
                throw new \RuntimeException("cannot lock $file");
            }
            if ($tries === 0) {
                $beforeWaiting();
            }
            usleep(50_000);
        }

        return $handle;
    }

    public function pathOf(Jar $jar): string
    {
        return "$this->path/jars/{$jar->fileName()}";
    }

    public function has(Jar $jar): bool
    {
        return !is_link($this->pathOf($jar)) && $jar->isAt($this->pathOf($jar));
    }

    /** @param list<Jar> $jars */
    public static function classPathText(array $jars): string
    {
        $entries = '';
        foreach ($jars as $jar) {
            $entries .= '    __DIR__ . ' . var_export("/jars/{$jar->fileName()}", true) . ",\n";
        }

        return "<?php\n\n// Written by 'jnibridge install'. Edits will be lost.\n\nreturn [\n$entries];\n";
    }

    /** Removes the jars that none of these texts of classpath.php names. */
    public function keepOnlyJarsOf(string ...$texts): void
    {
        if (is_link("$this->path/jars")) {
            return;
        }
        $named = implode($texts);
        foreach (Folders::names("$this->path/jars") as $name) {
            if (!str_contains($named, "/jars/$name'")) {
                Folders::remove("$this->path/jars/$name");
            }
        }
    }
}
