<?php

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use RuntimeException;

require_once __DIR__ . '/classes.inc';
require_once __DIR__ . '/pool.inc';
require_once __DIR__ . '/process.inc';

/** Sends application.inc its requests, and throws at the first answer that is wrong. */
final class Soak
{
    /** The kinds of callback in which a request ends. */
    public const PLACES = ['hosted', 'jvm', 'thread', 'nested', 'subclass', 'once'];

    /** How requests end, in turn. There is a prime number, so that each meets each place. Timeouts are apart. */
    private const ENDINGS = ['return', 'exception', 'return', 'exit', 'return', 'fatal', 'memory'];

    /** A heap of fixed size, touched at the start, so that any growth of the worker is a leak. */
    private const JVM_OPTIONS = '-Xms32m -Xmx32m -XX:+AlwaysPreTouch';

    /** The script catches one. A callback on another thread may meet a second, which reaches the script later. */
    private const JNI_ERRORS = [
        '/\sFatal error: Uncaught JniBridge.JniError: .*? thrown in [^\n]*\s/s',
        '/JniError: [^\n]*\n/',
    ];

    /** How many of the uses of Java's classes each request picks. */
    private const CLASS_USES = 3;

    /** The number of requests by ending, and by worker. */
    public array $endings = [];
    public array $workers = [];

    public readonly Pool $pool;

    private int $sent = 0;
    private int $turn = 0;
    private array $killed = [];

    /** $settings are PHP's, and $directives the pool's. */
    public function __construct(string $jit, string $jvmOptions = '', array $settings = [], array $directives = [])
    {
        $this->pool = new Pool($settings + [
            'opcache.jit' => $jit,
            'soak.classes' => Classes::install(temporary_folder()),
            'soak.class_uses' => self::CLASS_USES,
            'opcache.preload' => __DIR__ . '/preload.inc',
            'jnibridge.jvm_options' => trim(self::JVM_OPTIONS . " $jvmOptions"),
        ], $directives);
    }

    /** Sends requests, two at a time, that end in every way but a timeout. */
    public function mix(int $count): void
    {
        $waiting = null;
        $this->turn = 0;
        for ($i = 0; $i < $count; $i++) {
            $next = $this->sendNext();
            $waiting && $this->check(...$waiting);
            $waiting = $next;
        }
        $this->check(...$waiting);
    }

    /** Lets a request time out in each kind of callback. */
    public function timeOut(): void
    {
        foreach (self::PLACES as $place) {
            $this->check(...$this->send('timeout', $place));
        }
    }

    /** Reloads FPM while a request is in a callback. From then on, workers are recycled. */
    public function reload(int $requestsPerWorker): void
    {
        $waiting = $this->send('slow', self::PLACES[$this->sent % count(self::PLACES)]);
        usleep(50_000);
        $directives = ['pm.max_children' => 2, 'pm.max_requests' => $requestsPerWorker];
        $this->pool->reload($directives, fn () => $this->check(...$waiting));
    }

    /** The private memory of the newest worker. */
    public function workerKilobytes(): int
    {
        return (new Process(array_key_last($this->workers)))->kilobytes();
    }

    /** Kills a worker, of which FPM may then complain. */
    public function kill(int $worker): void
    {
        $this->killed[] = $worker;
        (new Process($worker))->kill();
    }

    public function finish(): void
    {
        $this->pool->stop();
        if ($this->complaints() !== []) {
            $this->fail('FPM complained');
        }
    }

    /** Sends the request whose turn it is. */
    public function sendNext(): array
    {
        $turn = $this->turn++;
        return $this->send(self::ENDINGS[$turn % count(self::ENDINGS)], self::PLACES[$turn % count(self::PLACES)]);
    }

    /** Returns the arguments for check(). */
    public function send(string $ending, string $place, array $parameters = []): array
    {
        $token = 'token-' . ++$this->sent . '.';
        $parameters += ['ENDING' => $ending, 'PLACE' => $place, 'TOKEN' => $token];
        return [$this->pool->send(__DIR__ . '/application.inc', $parameters), $ending, $place, $token];
    }

    /** Returns the answer's headers. With $mayLoseJvm, a JniError is right too, and then it returns null. */
    public function check(
        Request $request,
        string $ending,
        string $place,
        string $token,
        bool $mayLoseJvm = false,
    ): ?array {
        ['headers' => $headers, 'body' => $body, 'complete' => $complete] = $request->answer();
        $rest = $mayLoseJvm ? preg_replace(self::JNI_ERRORS, '', $body) : $body;
        $hasLost = $rest !== $body;
        $expected = match ($ending) {
            'exception' => "/^caught .*$token$/",
            'fatal' => '/^\sFatal error: Cannot redeclare [^\n]*\s$/',
            'memory' => '/^\sFatal error: Allowed memory size [^\n]*\s$/',
            'timeout' => '/^\sFatal error: Maximum execution time of 1 second exceeded [^\n]*\s$/',
            default => "/^$token$/",
        };
        $isRight = preg_match($expected, $rest) || ($hasLost && $rest === '');
        if (!$complete || !$isRight || $headers['X-Jit'] !== '1') {
            $this->fail("$token ($ending, $place) was answered with: " . json_encode([$headers, $body]));
        }
        $ending = $hasLost ? 'JniError' : $ending;
        $this->endings[$ending] = ($this->endings[$ending] ?? 0) + 1;
        $this->workers[$headers['X-Worker']] = ($this->workers[$headers['X-Worker']] ?? 0) + 1;
        return $hasLost ? null : $headers;
    }

    public function fail(string $message): never
    {
        $this->pool->stop();
        throw new RuntimeException("$message\n" . implode('', array_slice($this->complaints(), 0, 60)));
    }

    private function complaints(): array
    {
        $isUnexpected = fn (string $line) => !preg_match('/ child (\d+) exited on signal 9 /', $line, $match)
            || !in_array((int) $match[1], $this->killed, true);
        return array_filter($this->pool->complaints(), $isUnexpected);
    }
}
