<?php

declare(strict_types=1);

namespace JniBridge\Cli\Maven;

use JniBridge\Cli\Console;

/** Brings vendor/jnibridge/ and the lock up to date. Until all of the new install is on disk, the old one is in force. */
final class Installer
{
    private readonly string $lockFile;

    public function __construct(
        private readonly Project $project,
        private readonly JarFolder $folder,
        private readonly Maven $maven,
        private readonly Console $console,
    ) {
        $this->lockFile = "$project->folder/" . Lock::FILE;
    }

    public function run(bool $update): Outcome
    {
        $reservation = $this->folder->reserve(fn () => $this->console->error('Waiting for another install to end'));
        try {
            return $update || !file_exists($this->lockFile) ? $this->update() : $this->obeyLock();
        } finally {
            fclose($reservation);
        }
    }

    private function obeyLock(): Outcome
    {
        $lock = Lock::read($this->lockFile);
        $lock->checkAgainst($this->project);
        $missing = $this->missing($lock->jars);
        $downloads = $this->maven->fetch(array_column($missing, 'coordinates'), $this->project->repositories);

        return $this->install($lock->jars, $missing, $downloads, null);
    }

    private function update(): Outcome
    {
        $oldSums = $this->oldSums();
        $requests = Request::merge($this->project->requests, $this->warn(...));
        $downloads = $this->maven->resolve($requests, $this->project->repositories);
        $jars = [];
        foreach ($downloads as $download) {
            $jars[] = $jar = $download->pin();
            if (($oldSums["$jar->coordinates"] ?? $jar->sha256) !== $jar->sha256) {
                $this->warn("$jar->coordinates has other bytes than the old lock pinned");
            }
        }

        return $this->install($jars, $this->missing($jars), $downloads, new Lock($this->project->requests, $jars));
    }

    /** @return array<string, string> by coordinates */
    private function oldSums(): array
    {
        $sums = [];
        try {
            foreach (file_exists($this->lockFile) ? Lock::read($this->lockFile)->jars : [] as $jar) {
                $sums["$jar->coordinates"] = $jar->sha256;
            }
        } catch (\UnexpectedValueException) {
            $this->warn('the old ' . Lock::FILE . ' is damaged');
        }

        return $sums;
    }

    /**
     * @param list<Jar> $jars
     * @return list<Jar>
     */
    private function missing(array $jars): array
    {
        return array_values(array_filter($jars, fn (Jar $jar): bool => !$this->folder->has($jar)));
    }

    /**
     * @param list<Jar> $jars
     * @param list<Jar> $missing those of them to copy
     * @param array<string, Download> $downloads by Coordinates::key()
     */
    private function install(array $jars, array $missing, array $downloads, ?Lock $newLock): Outcome
    {
        $oldText = (string) @file_get_contents($this->folder->classPathFile);
        $newText = JarFolder::classPathText($jars);
        $changes = new Changes();
        try {
            foreach ($missing as $jar) {
                $changes->add($this->folder->pathOf($jar), $downloads[$jar->coordinates->key()]->read($jar));
            }
            $lockChanged = $newLock !== null && $changes->add($this->lockFile, $newLock->text());
            $classPathChanged = $changes->add($this->folder->classPathFile, $newText);
            Signals::ignoreFromNowOn();
            $changes->commit();
        } finally {
            $changes->discard();
        }
        if ($classPathChanged) {
            // A request that is under way, or OPcache, may still hold the old list.
            $this->folder->keepOnlyJarsOf($oldText, $newText);
        }

        return new Outcome($jars, $missing, $lockChanged, $classPathChanged);
    }

    private function warn(string $message): void
    {
        $this->console->error("Warning: $message");
    }
}
