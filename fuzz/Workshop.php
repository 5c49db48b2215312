<?php

declare(strict_types=1);

namespace JniBridge\Fuzz;

use RuntimeException;

/** A temporary folder, for the targets that read files and for building their seeds. */
final class Workshop
{
    public readonly string $folder;

    public function __construct()
    {
        $this->folder = sys_get_temp_dir() . '/jnibridge-fuzz-' . bin2hex(random_bytes(6));
        mkdir($this->folder, 0700);
    }

    public function __destruct()
    {
        $this->clear();
        rmdir($this->folder);
    }

    /**
     * Replaces what the folder holds.
     *
     * @param array<string, string> $files
     */
    public function fill(array $files): void
    {
        $this->clear();
        foreach ($files as $name => $bytes) {
            file_put_contents("$this->folder/$name", $bytes);
        }
    }

    /**
     * The class files of Seed.java.
     *
     * @return list<string>
     */
    public function compile(string ...$options): array
    {
        return $this->compileSource('Seed.java', ...$options);
    }

    /** @return list<string> */
    public function compileSource(string $name, string ...$options): array
    {
        $this->clear();
        $this->run('javac', '-encoding', 'UTF-8', '-nowarn', '-d', '.', ...$options, ...[__DIR__ . "/$name"]);
        return array_map(static fn (string $path): string => (string) file_get_contents($path), $this->paths());
    }

    /** A jar of the classes that were compiled last. */
    public function pack(string ...$options): string
    {
        $classes = array_map(basename(...), glob("$this->folder/*.class") ?: []);
        $this->run('jar', '--create', '--file', 'seed.jar', ...$options, ...$classes);
        return (string) file_get_contents("$this->folder/seed.jar");
    }

    private function run(string $tool, string ...$arguments): void
    {
        $quiet = ['file', '/dev/null', 'w'];
        $words = ['env', '-u', 'LD_PRELOAD', $tool, '-J-XX:TieredStopAtLevel=1', ...array_values($arguments)];
        $process = proc_open($words, [1 => $quiet, 2 => $quiet], $pipes, $this->folder);
        if ($process === false || proc_close($process) !== 0) {
            throw new RuntimeException('This command failed: ' . implode(' ', $words));
        }
    }

    private function clear(): void
    {
        array_map(unlink(...), $this->paths());
    }

    /** @return list<string> */
    private function paths(): array
    {
        return glob("$this->folder/*") ?: [];
    }
}
