<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

/** jnibridge.lock: what was asked for, and the jars that answered it. docs/maven.md describes the format. */
final class Lock
{
    public const FILE = 'jnibridge.lock';
    private const FORMAT = 1;
    private const ADVICE = "Run 'jnibridge install --update' to write it anew.";

    /**
     * @param list<Request> $requests
     * @param list<Jar> $jars in the order of the class path
     */
    public function __construct(private readonly array $requests, public readonly array $jars)
    {
    }

    /** @throws \UnexpectedValueException if it is damaged. That of a newer format is a RuntimeException */
    public static function read(string $file): self
    {
        try {
            return self::parse(JsonValue::read($file));
        } catch (\UnexpectedValueException $error) {
            throw new \UnexpectedValueException($error->getMessage() . "\n" . self::ADVICE);
        }
    }

    public function text(): string
    {
        $lock = ['format' => self::FORMAT, 'requests' => [], 'jars' => []];
        foreach ($this->requests as $request) {
            $lock['requests'][] = array_filter([
                'artifact' => (string) $request->coordinates,
                'exclude' => $request->exclusions,
                'package' => $request->package,
                'dev' => $request->dev,
            ]);
        }
        foreach ($this->jars as $jar) {
            $lock['jars'][] = ['artifact' => (string) $jar->coordinates, 'sha256' => $jar->sha256];
        }

        return json_encode($lock, JSON_PRETTY_PRINT | JSON_UNESCAPED_SLASHES | JSON_THROW_ON_ERROR) . "\n";
    }

    /** Throws unless the project asks for what it did. It may lack the packages for development. */
    public function checkAgainst(Project $project): void
    {
        $applies = static fn (Request $request): bool => $project->withDev || !$request->dev;
        $requests = array_values(array_filter($this->requests, $applies));
        $locked = array_map(strval(...), $requests);
        $wanted = array_map(strval(...), $project->requests);
        if ($locked === $wanted) {
            return;
        }
        $differences = [
            ...preg_filter('/^/', 'not in the lock: ', array_diff($wanted, $locked)),
            ...preg_filter('/^/', 'only in the lock: ', array_diff($locked, $wanted)),
        ];
        $message = self::FILE . " does not match composer.json and the installed packages:\n  "
            . implode("\n  ", $differences ?: ['the order of the artifacts has changed']) . "\n" . self::ADVICE;
        if (array_diff(array_column($requests, 'package'), array_column($project->requests, 'package'), [null])) {
            $message .= " If packages are missing, run 'composer install' instead.";
        }
        throw new \RuntimeException($message);
    }

    private static function parse(JsonValue $lock): self
    {
        $format = $lock->member('format');
        if (is_int($format->value) && $format->value > self::FORMAT) {
            throw new \RuntimeException(
                self::FILE . " has format $format->value, and this jnibridge knows only up to " . self::FORMAT
                . '; upgrade jnibridge',
            );
        }
        if ($format->value !== self::FORMAT) {
            throw $format->fault('must be ' . self::FORMAT);
        }
        if ($lock->member('jars')->value === null) {
            throw $lock->member('jars')->fault('is missing');
        }

        $requests = [];
        foreach ($lock->member('requests')->items() as $entry) {
            $package = $entry->member('package');
            $dev = $entry->member('dev')->value === true;
            $requests[] = Request::parse($entry, $package->value === null ? null : $package->text(), $dev);
        }
        $jars = [];
        foreach ($lock->member('jars')->items() as $entry) {
            $jar = Jar::parse($entry);
            if (isset($jars[$jar->coordinates->key()])) {
                throw $entry->fault("names $jar->coordinates, which is pinned already");
            }
            $jars[$jar->coordinates->key()] = $jar;
        }

        return new self($requests, array_values($jars));
    }
}
