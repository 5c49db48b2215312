<?php

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use FilesystemIterator;
use RecursiveDirectoryIterator;
use RecursiveIteratorIterator;

require_once __DIR__ . '/soak.inc';
require_once __DIR__ . '/../library/shipping.inc';

/**
 * The soak on a shared JVM, with kills and deploys. FPM recycles and reloads all of a pool's workers, so there are two
 * FPMs: one for the survivor, which serves from start to end, and one for the mortals, to which everything happens.
 */
final class SharedSoak
{
    /** A worker keeps its connections to this many JVMs, so it is flat only after as many deploys. */
    public const KEPT_JVMS = 8;

    private const MORTALS = 3;

    /** The JVM's threads do not come and go, and a full collection leaves no garbage. */
    private const JVM_OPTIONS = '-XX:-UseDynamicNumberOfCompilerThreads -XX:MarkSweepDeadRatio=0';

    /** Callbacks in which a request keeps no other waiting. */
    private const OPEN_PLACES = ['hosted', 'jvm', 'nested', 'subclass'];

    /** How much each figure may grow. A thread's stack and its arena stay mapped for the next thread. */
    private const ALLOWANCES = [
        'JVM kB' => 4096,
        'JVM threads' => 0,
        'JVM descriptors' => 0,
        'JVM mappings' => 24,
        'live heap kB' => 256,
        'references' => 0,
        'survivor kB' => 1024,
        'survivor descriptors' => 0,
    ];

    /** The number of kills, deploys and reloads, by kind. */
    public array $events = [];

    private Soak $survivor;
    private Soak $mortals;
    private array $directives;
    private string $jvmFolder;
    private string $jar;
    private string $mark;

    /** The requests under way, oldest first: each one's Soak, its arguments for check(), and the version at its start. */
    private array $pending = [];
    private int $turn = 0;
    private int $version = 0;

    /** The JVM that must give every answer, or null while it is being replaced. */
    private ?Process $jvm = null;

    public function __construct(int $requestsPerWorker, string $jvmOptions = '')
    {
        $site = temporary_folder();
        [$this->jar, $this->mark] = ["$site/app.jar", "$site/mark"];
        $this->replaceJar();

        // A request has only one use of Java's classes, since each is hundreds of round trips.
        $settings = own_jvm_settings() + ['jnibridge.classpath' => $this->jar, 'soak.class_uses' => 1];
        $options = self::JVM_OPTIONS . " $jvmOptions";
        $this->jvmFolder = $settings['sys_temp_dir'];
        $this->directives = ['pm.max_children' => self::MORTALS, 'pm.max_requests' => $requestsPerWorker];
        $this->survivor = new Soak('tracing', $options, $settings);
        $this->mortals = new Soak('tracing', $options, $settings, $this->directives);
        $this->adoptNextJvm();
    }

    /** Keeps every worker busy with requests that end in every way but a timeout. */
    public function mix(int $count): void
    {
        for ($i = 0; $i < $count; $i++) {
            count($this->pending) > self::MORTALS && $this->checkOldest();
            $this->sendNext();
        }
        $this->drain();
    }

    /** Lets a request time out in each kind of callback. */
    public function timeOut(): void
    {
        foreach (Soak::PLACES as $place) {
            $this->pending[] = [$this->survivor, $this->survivor->send('timeout', $place), $this->version];
        }
        $this->drain();
    }

    /** Kills a worker in each state in turn, with $requests between the kills. */
    public function killWorkers(int $requests): void
    {
        $states = [
            ['in a call', 'wait in Java', 'script'],
            ['holding a monitor', 'wait in PHP', 'monitor'],
            ['holding a monitor', 'wait in Java', 'monitor'],
            ...array_map(static fn (string $place) => ['in a callback', 'wait in PHP', $place], Soak::PLACES),
        ];
        foreach ($states as [$state, $ending, $place]) {
            [$worker, [$request]] = $this->hold($ending, $place);
            $this->sendRound();
            $this->mortals->kill($worker);
            $this->ensure(!$request->answer()['complete'], "A worker that was killed $state answered");
            $this->release();
            $this->count("workers killed $state");
            $this->mix($requests);
        }
    }

    /** Replaces the jar. One request stays on the old JVM until the new one has served others. */
    public function deploy(): void
    {
        [$oldJvm, $oldVersion] = [$this->jvm, $this->version];
        [, $held] = $this->hold('wait in PHP', $this->inTurn(self::OPEN_PLACES, 'deploys'));
        $this->sendRound();
        $this->jvm = null;
        $this->replaceJar();
        $this->mix(2 * self::MORTALS);

        $this->release();
        ['X-Jvm' => $jvm, 'X-Version' => $version] = $this->mortals->check(...$held);
        $this->ensure([(int) $jvm, (int) $version] === [$oldJvm->id, $oldVersion], 'A deploy moved a request');
        $this->adoptNextJvm();
        $this->count('deploys');
    }

    /** Kills the JVM under a call that must fail, and under other requests that may. */
    public function killJvm(): void
    {
        $place = $this->inTurn(['script', 'jvm', 'thread', 'nested', 'subclass', 'monitor', 'jvm'], 'JVMs killed');
        // A script that is in no call has nothing to lose.
        $ending = $place === 'script' ? 'wait in Java' : $this->inTurn(['wait in Java', 'wait in PHP'], 'JVMs killed');
        [, $held] = $this->hold($ending, $place);
        $this->sendRound();
        $this->jvm->kill();
        $this->jvm = null;

        $this->release();
        $this->ensure($this->mortals->check(...$held, mayLoseJvm: true) === null, "A call ($place) outlived its JVM");
        $this->drain(mayLoseJvm: true);
        $this->sendRound();
        $this->adoptNextJvm();
        $this->count('JVMs killed');
    }

    /** Reloads the mortals' FPM while a request is in a callback. The JVM must stay. */
    public function reload(): void
    {
        [, $held] = $this->hold('wait in PHP', $this->inTurn(Soak::PLACES, 'reloads'));
        $this->pending[] = [$this->mortals, $held, $this->version];
        $this->pending[] = [$this->survivor, $this->survivor->sendNext(), $this->version];
        $this->mortals->pool->reload($this->directives, function (): void {
            $this->release();
            $this->drain();
        });
        $this->count('reloads');
    }

    /** Kills the mortals, which are idle. That leaves the survivor as the JVM's one client, so that figures compare. */
    public function killIdleWorkers(): void
    {
        foreach ($this->mortals->pool->workers() as $worker) {
            $this->mortals->kill($worker);
            $this->count('workers killed idle');
        }
        $code = 'echo jnibridge_jvm_list()[0]["clients"];';
        await('the JVM to miss its clients', fn () => $this->survivor->pool->run($code) === '1');
    }

    /** The figures of the JVM and the survivor. It follows killIdleWorkers(). */
    public function measureBoth(): array
    {
        $code = 'jnibridge_jvm_class("java.lang.System")->gc(); echo json_encode(jnibridge_jvm_info());';
        $samples = [];
        // The JVM tidies up after a client has gone, and after each request, so the least of a few is taken.
        for ($i = 0; $i < 4; $i++) {
            $info = json_decode($this->survivor->pool->run($code), true, flags: JSON_THROW_ON_ERROR);
            $this->ensure($info['pid'] === $this->jvm->id, 'Another JVM was measured');
            usleep(30_000);
            $samples[] = [
                'JVM kB' => $this->jvm->kilobytes(),
                'JVM threads' => $this->jvm->threads(),
                'JVM descriptors' => $this->jvm->descriptors(),
                'JVM mappings' => $this->jvm->mappings(),
                'live heap kB' => intdiv($info['heap']['used'], 1024),
                'references' => $info['references'],
            ];
        }
        $names = array_keys($samples[0]);
        $least = array_map(static fn (string $name) => min(array_column($samples, $name)), $names);
        return array_combine($names, $least) + $this->measureSurvivor();
    }

    public function measureSurvivor(): array
    {
        $worker = new Process(array_key_first($this->survivor->workers));
        // The worker closes the last request's connection after the soak has.
        usleep(30_000);
        await('the survivor to rest', $worker->isAsleep(...));
        return ['survivor kB' => $worker->kilobytes(), 'survivor descriptors' => $worker->descriptors()];
    }

    /** A line for each figure that has grown by more than its allowance. */
    public static function growth(array $before, array $after): array
    {
        $lines = [];
        foreach ($after as $name => $figure) {
            if ($figure - $before[$name] > self::ALLOWANCES[$name]) {
                $lines[$name] = "Not flat: $name went from $before[$name] to $figure\n";
            }
        }
        return $lines;
    }

    /** The number of answers by ending. */
    public function endings(): array
    {
        $endings = $this->mortals->endings;
        foreach ($this->survivor->endings as $ending => $count) {
            $endings[$ending] = ($endings[$ending] ?? 0) + $count;
        }
        return $endings;
    }

    public function workerCount(): int
    {
        return count($this->survivor->workers) + count($this->mortals->workers);
    }

    /** Stops the FPMs and the JVM, which must leave nothing. */
    public function finish(): void
    {
        $this->ensure(count($this->survivor->workers) === 1, 'The survivor was replaced');
        $processes = [$this->jvm->id, ...$this->survivor->pool->workers(), ...$this->mortals->pool->workers()];
        $this->survivor->finish();
        $this->mortals->finish();

        // Stopping clears away the files of dead JVMs, so they are counted first.
        $this->ensure(count($this->files()) === 2, 'More than a socket and a log: ' . implode(' ', $this->files()));
        stop_jvms_in($this->jvmFolder);
        foreach ($processes as $id) {
            await("the end of process $id", (new Process($id))->hasEnded(...));
        }
        $left = [...Process::loggingTo($this->jvmFolder), ...$this->files()];
        $this->ensure($left === [], 'Left behind: ' . implode(' ', $left));
    }

    private function files(): array
    {
        $folder = new RecursiveDirectoryIterator($this->jvmFolder, FilesystemIterator::SKIP_DOTS);
        return array_keys(iterator_to_array(new RecursiveIteratorIterator($folder)));
    }

    private function replaceJar(): void
    {
        // Every version has the same size.
        rename(write_jar("$this->jar.next", class_files(['App' => sprintf('%06d', ++$this->version)])), $this->jar);
    }

    /** Learns which JVM serves new requests, and waits for every other to exit. */
    private function adoptNextJvm(): void
    {
        $this->drain();
        $this->pending[] = [$this->survivor, $this->survivor->sendNext(), $this->version];
        $this->jvm = new Process((int) $this->checkOldest()['X-Jvm']);
        await('the old JVMs to exit', fn () => Process::loggingTo($this->jvmFolder) === [$this->jvm->id]);
    }

    /** Has a mortal wait in a request until release(). Returns its id, and the arguments for check(). */
    private function hold(string $ending, string $place): array
    {
        $sent = $this->mortals->send($ending, $place, ['MARK' => $this->mark]);
        $worker = fn () => (int) @file_get_contents($this->mark);
        await("a request to $ending ($place)", fn () => $worker() && (new Process($worker()))->isAsleep());
        return [$worker(), $sent];
    }

    private function release(): void
    {
        unlink($this->mark);
    }

    private function sendNext(): void
    {
        $soak = $this->turn++ % (self::MORTALS + 1) === 0 ? $this->survivor : $this->mortals;
        $this->pending[] = [$soak, $soak->sendNext(), $this->version];
    }

    /** Sends a request for each worker, and lets them get to a point that differs from round to round. */
    private function sendRound(): void
    {
        for ($i = 0; $i <= self::MORTALS; $i++) {
            $this->sendNext();
        }
        usleep(random_int(0, 3000));
    }

    private function drain(bool $mayLoseJvm = false): void
    {
        while ($this->pending !== []) {
            $this->checkOldest($mayLoseJvm);
        }
    }

    private function checkOldest(bool $mayLoseJvm = false): ?array
    {
        [$soak, $sent, $oldestVersion] = array_shift($this->pending);
        $headers = $soak->check(...$sent, mayLoseJvm: $mayLoseJvm);
        if ($headers !== null) {
            [$jvm, $version] = [(int) $headers['X-Jvm'], (int) $headers['X-Version']];
            $isCurrent = $version >= $oldestVersion && $version <= $this->version;
            $this->ensure($isCurrent, "Version $version answered a request that was sent to version $oldestVersion");
            $this->ensure($this->jvm === null || $jvm === $this->jvm->id, "JVM $jvm replaced another for no reason");
        }
        return $headers;
    }

    private function inTurn(array $choices, string $event): string
    {
        return $choices[($this->events[$event] ?? 0) % count($choices)];
    }

    private function count(string $event): void
    {
        $this->events[$event] = ($this->events[$event] ?? 0) + 1;
    }

    private function ensure(bool $holds, string $fault): void
    {
        $holds || $this->mortals->fail($fault);
    }
}
