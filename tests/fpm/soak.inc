<?php

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use RuntimeException;

require_once __DIR__ . '/classes.inc';
require_once __DIR__ . '/pool.inc';

/** Sends application.inc its requests, and throws at the first answer that is wrong. */
final class Soak
{
    /** The kinds of callback in which a request ends. */
    public const PLACES = ['hosted', 'jvm', 'thread', 'nested', 'subclass', 'once'];

    /** How requests end, in turn. There is a prime number, so that each meets each place. Timeouts are apart. */
    private const ENDINGS = ['return', 'exception', 'return', 'exit', 'return', 'fatal', 'memory'];

    /** A heap of fixed size, touched at the start, so that any growth of the worker is a leak. */
    private const JVM_OPTIONS = '-Xms32m -Xmx32m -XX:+AlwaysPreTouch';

    /** The number of requests by ending, and by worker. */
    public array $endings = [];
    public array $workers = [];

    private Pool $pool;
    private int $sent = 0;

    public function __construct(string $jit, string $jvmOptions = '')
    {
        $this->pool = new Pool([
            'opcache.jit' => $jit,
            'soak.classes' => Classes::install(temporary_folder()),
            'opcache.preload' => __DIR__ . '/preload.inc',
            'jnibridge.jvm_options' => trim(self::JVM_OPTIONS . " $jvmOptions"),
        ]);
    }

    /** Sends requests, two at a time, that end in every way but a timeout. */
    public function mix(int $count): void
    {
        $waiting = null;
        for ($i = 0; $i < $count; $i++) {
            $next = $this->send(self::ENDINGS[$i % count(self::ENDINGS)], self::PLACES[$i % count(self::PLACES)]);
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
        $status = file_get_contents('/proc/' . array_key_last($this->workers) . '/status');
        preg_match('/^RssAnon:\s*(\d+)/m', $status, $match);
        return (int) $match[1];
    }

    public function finish(): void
    {
        $this->pool->stop();
        if ($this->pool->complaints() !== []) {
            $this->fail('FPM complained');
        }
    }

    private function send(string $ending, string $place): array
    {
        $token = 'token-' . ++$this->sent . '.';
        $parameters = ['ENDING' => $ending, 'PLACE' => $place, 'TOKEN' => $token];
        return [$this->pool->send(__DIR__ . '/application.inc', $parameters), $ending, $place, $token];
    }

    private function check(Request $request, string $ending, string $place, string $token): void
    {
        ['headers' => $headers, 'body' => $body, 'complete' => $complete] = $request->answer();
        $expected = match ($ending) {
            'exception' => "/^caught .*$token$/",
            'fatal' => '/^\sFatal error: Cannot redeclare [^\n]*\s$/',
            'memory' => '/^\sFatal error: Allowed memory size [^\n]*\s$/',
            'timeout' => '/^\sFatal error: Maximum execution time of 1 second exceeded [^\n]*\s$/',
            default => "/^$token$/",
        };
        if (!$complete || !preg_match($expected, $body) || $headers['X-Jit'] !== '1') {
            $this->pool->stop();
            $this->fail("$token ($ending, $place) was answered with: " . json_encode([$headers, $body]));
        }
        $this->endings[$ending] = ($this->endings[$ending] ?? 0) + 1;
        $this->workers[$headers['X-Worker']] = ($this->workers[$headers['X-Worker']] ?? 0) + 1;
    }

    private function fail(string $message): never
    {
        throw new RuntimeException("$message\n" . implode('', array_slice($this->pool->complaints(), 0, 60)));
    }
}
