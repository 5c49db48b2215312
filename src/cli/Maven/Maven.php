<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

use JniBridge\Cli\Console;
use JniBridge\Cli\Files;
use JniBridge\Cli\Folders;
use JniBridge\Cli\Text;

/**
 * Has the `mvn` program download artifacts into its local repository.
 *
 * It runs `mvn validate` on a POM of the requests, with the classes of extension/ loaded to call the resolver and
 * report. So settings.xml, MAVEN_OPTS and the rest apply as in any build, and no plugin has to be downloaded. Calling
 * Maven's libraries directly would mean repeating what its launcher does, which differs from version to version.
 */
final class Maven
{
    /** A line of extension/jnibridge/maven/Report.java. */
    private const EVENT = '/^jnibridge: (?<kind>\w+) (?<text>\S*)$/';

    private int $started = 0;
    private int $ended = 0;
    /** @var list<string> */
    private array $failures = [];

    /** @param ?string $settings a file to use in place of the user's settings.xml */
    public function __construct(private readonly Console $console, private readonly ?string $settings)
    {
    }

    /**
     * The requested jars and all that they need at run time, in the order of Maven's class path.
     *
     * @param list<Request> $requests
     * @return array<string, Download> by Coordinates::key()
     */
    public function resolve(array $requests, Repositories $repositories): array
    {
        return $this->run('Resolving', $requests, $repositories, '--update-snapshots');
    }

    /**
     * Just these jars. No POM is read.
     *
     * @param list<Coordinates> $jars
     * @return array<string, Download> by Coordinates::key()
     */
    public function fetch(array $jars, Repositories $repositories): array
    {
        $requests = array_map(static fn (Coordinates $jar): Request => new Request($jar), $jars);

        return $this->run('Fetching', $requests, $repositories, '-Djnibridge.pinned=true');
    }

    /**
     * @param list<Request> $requests
     * @return array<string, Download>
     */
    private function run(string $doing, array $requests, Repositories $repositories, string $option): array
    {
        if ($requests === []) {
            return [];
        }
        $this->console->error("$doing " . Text::count(count($requests), 'artifact') . ' with Maven');
        $folder = sys_get_temp_dir() . '/jnibridge-maven-' . bin2hex(random_bytes(8));
        try {
            // Without a .mvn here, Maven would obey one in a folder above, which any user may have made.
            Folders::make("$folder/.mvn", 0700);
            Files::write("$folder/pom.xml", Pom::text($requests, $repositories));
            $this->validate((string) realpath($folder), $option);

            return self::downloads("$folder/jars.txt");
        } finally {
            Folders::remove($folder);
        }
    }

    private function validate(string $folder, string $option): void
    {
        $command = [
            'mvn',
            '--batch-mode',
            '--quiet',
            // A repository need not have checksums, as Debian's has none. The extension refuses a wrong one.
            '--lax-checksums',
            ...($this->settings === null ? [] : ['--settings', $this->settings]),
            '-Dmaven.ext.class.path=' . Extension::build($folder),
            $option,
            'validate',
        ];
        $variables = ['MAVEN_OPTS' => Extension::QUICK_START . ' ' . getenv('MAVEN_OPTS')];
        $maven = Program::run($command, $folder, $variables, $this->takeEvent(...));
        if ($this->failures !== []) {
            throw new \RuntimeException(implode("\n", $this->failures));
        }
        if (!$maven->succeeded() || !is_file("$folder/jars.txt")) {
            throw new \RuntimeException("Maven failed:\n" . Secrets::hide($maven->output));
        }
    }

    private function takeEvent(string $line): bool
    {
        if (preg_match(self::EVENT, $line, $event) !== 1) {
            return false;
        }
        $text = Secrets::hide(rawurldecode($event['text']));
        match ($event['kind']) {
            'started' => $this->console->progress($this->ended, ++$this->started, $text),
            'progressed' => $this->console->progress($this->ended, $this->started, $text),
            'ended' => $this->console->progress(++$this->ended, $this->started, $text),
            'warning' => $this->console->error("Warning: $text"),
            default => $this->failures[] = $text,
        };

        return true;
    }

    /** @return array<string, Download> */
    private static function downloads(string $file): array
    {
        $downloads = [];
        foreach (array_filter(explode("\n", Files::read($file))) as $line) {
            [$name, $path] = array_map(rawurldecode(...), explode(' ', $line));
            $coordinates = Coordinates::tryFrom($name)
                ?? throw new \RuntimeException(Text::quoted($name) . ' is refused, since it is no plain name');
            $downloads[$coordinates->key()] = new Download($coordinates, $path);
        }

        return $downloads;
    }
}
