<?php

/** What a request pays for its first Java call, and what a JVM and its clients use while nothing happens. */

declare(strict_types=1);

namespace JniBridge\Bench;

use JniBridge\Tests\Fpm\{Pool, Request};
use RuntimeException;

require __DIR__ . '/../fpm/requests.inc';
require __DIR__ . '/site.inc';

const ONE_CALL = 'Java\java\lang\Math::max(1, 7);';
const WARM_UP_REQUESTS = 10_000;
const TIMED_REQUESTS = 2000;
const MOST_ADDED_NANOSECONDS = 100_000;

const IDLE_WORKERS = 8;
const IDLE_SECONDS = 10;

/** Time for the JVM's compilers to finish. */
const SETTLING_SECONDS = 3;

const SLEEPING_SCRIPT = ONE_CALL . 'echo jnibridge_jvm_info()["pid"], "\n"; fgets(STDIN);';

/** The median time that $code takes by the request's own clock. */
function time_inside(Pool $pool, string $code): float
{
    $page = "<?php \$start = hrtime(true); $code echo hrtime(true) - \$start;";
    $script = write_file(temporary_folder() . '/script.php', $page);
    $times = [];
    while (count($times) < TIMED_REQUESTS) {
        $body = $pool->send($script)->answer()['body'];
        $times[] = ctype_digit($body) ? (int) $body : throw new RuntimeException("The request failed: $body");
    }
    return median($times);
}

function compare_requests(): void
{
    $site = new Site('shared');
    $shared = $site->pool(1);
    $embedded = (new Site('embedded'))->pool(1);
    $loops = [];
    foreach ([$shared, $embedded] as $pool) {
        $oneCall = requests($pool, ONE_CALL);
        $oneCall(WARM_UP_REQUESTS);
        array_push($loops, $oneCall, requests($pool, ''));
    }

    [$sharedCall, $sharedEmpty, $embeddedCall, $embeddedEmpty] = best_times(...$loops);
    report('FPM request with no Java call', $sharedEmpty, 'embedded', $embeddedEmpty);
    report('FPM request with one Java call', $sharedCall, 'embedded', $embeddedCall);
    report('What the call adds, end to end', $sharedCall - $sharedEmpty, 'limit', MOST_ADDED_NANOSECONDS, 1);

    $added = static fn (Pool $pool): float => time_inside($pool, ONE_CALL) - time_inside($pool, '');
    report('What the call adds, inside the request', $added($shared), 'embedded', $added($embedded));

    $shared->stop();
    $embedded->stop();
    $site->stop();
}

/** A pool in which every worker has called Java. */
function used_pool(Site $site): Pool
{
    $pool = $site->pool(IDLE_WORKERS);
    $script = write_file(temporary_folder() . '/script.php', '<?php ' . ONE_CALL . 'echo getmypid();');
    $unused = $pool->workers();
    while ($unused !== []) {
        foreach (Request::several(IDLE_WORKERS, IDLE_WORKERS, fn () => $pool->send($script)) as ['body' => $body]) {
            if (!ctype_digit($body)) {
                throw new RuntimeException("The request failed: $body");
            }
            $unused = array_diff($unused, [$body]);
        }
    }
    return $pool;
}

/**
 * The nanoseconds that each thread has run. A process's own total counts only hundredths of a second.
 *
 * @param list<int> $processes
 * @return array<string, int>
 */
function thread_times(array $processes): array
{
    $times = [];
    foreach ($processes as $pid) {
        foreach (glob("/proc/$pid/task/*/schedstat") ?: throw new RuntimeException("Process $pid is gone") as $file) {
            // A thread may end before it is read.
            $times[$file] = (int) @file_get_contents($file);
        }
    }
    return $times;
}

/**
 * The processor time that each group of processes uses during one wait.
 *
 * @param array<string, list<int>> $groups
 * @return array<string, string>
 */
function idle_times(array $groups): array
{
    sleep(SETTLING_SECONDS);
    $before = array_map(thread_times(...), $groups);
    sleep(IDLE_SECONDS);

    $times = [];
    foreach (array_map(thread_times(...), $groups) as $name => $threads) {
        $total = 0;
        foreach ($threads as $thread => $time) {
            $total += max(0, $time - ($before[$name][$thread] ?? 0));
        }
        $times[$name] = duration($total);
    }
    return $times;
}

function compare_idling(): void
{
    $site = new Site('shared');
    $sharedPool = used_pool($site);
    $embeddedPool = used_pool(new Site('embedded'));
    $sharedScript = new Child((new Site('shared'))->command('-r', SLEEPING_SCRIPT));
    $embeddedScript = new Child((new Site('embedded'))->command('-r', SLEEPING_SCRIPT));
    $endedScript = new Child((new Site('shared'))->command('-r', SLEEPING_SCRIPT));
    $endedScript->stop();

    $times = idle_times([
        'lone JVM' => [$endedScript->greeting],
        'workers' => $sharedPool->workers(),
        "workers' JVM" => $site->jvmProcesses($sharedPool, ONE_CALL),
        'embedded workers' => $embeddedPool->workers(),
        'script' => [$sharedScript->pid()],
        "script's JVM" => [$sharedScript->greeting],
        'embedded script' => [$embeddedScript->pid()],
    ]);
    $rows = [
        'a JVM with no client' => [$times['lone JVM'], '', ''],
        IDLE_WORKERS . ' FPM workers' => [$times['workers'], 'embedded, with their JVMs', $times['embedded workers']],
        'the JVM of those workers' => [$times["workers' JVM"], '', ''],
        'a sleeping script' => [$times['script'], 'embedded, with its JVM', $times['embedded script']],
        'the JVM of that script' => [$times["script's JVM"], '', ''],
    ];
    foreach ($rows as $name => [$ours, $peer, $theirs]) {
        print_row('Processor time in ' . IDLE_SECONDS . " idle seconds: $name", $ours, $peer, $theirs, '', '');
    }

    foreach ([$sharedPool, $embeddedPool, $sharedScript, $embeddedScript] as $running) {
        $running->stop();
    }
}

only_without_jit();

compare_requests();
compare_idling();
