<?php

/**
 * Times jnibridge beside a peer or a floor, and prints each comparison as a row of a Markdown table.
 * scripts/bench runs every bench/AREA/*.php with the JIT off and on; shared code goes in .inc files.
 */

declare(strict_types=1);

namespace JniBridge\Bench;

use Closure;
use RuntimeException;

/** Each side is timed this often, taking turns with the other, and its best round counts. */
const ROUNDS = 40;

/** A round repeats its work for about this long. Of many short rounds, some miss a shared machine's noise. */
const ROUND_NANOSECONDS = 4_000_000;

/** Work slower than this is not repeated within a round. */
const SLOW_NANOSECONDS = 500_000_000;

/** After LEAST_ROUNDS, a comparison stops once it has taken this long. */
const BUDGET_NANOSECONDS = 1_500_000_000;
const LEAST_ROUNDS = 3;

/**
 * Times two loops side by side. Each closure does its work $count times, so that no call of ours is timed with it.
 *
 * @param Closure(int): mixed $ours
 * @param Closure(int): mixed $theirs
 * @param float|null $target the least ratio of the peer's time to ours that counts as met; below 1 for a floor
 */
function compare(string $name, Closure $ours, string $peer, Closure $theirs, ?float $target = null): void
{
    [$ourTime, $theirTime] = best_times($ours, $theirs);
    report($name, $ourTime, $peer, $theirTime, $target);
}

/**
 * Times two programs from start to exit.
 *
 * @param list<string> $ours
 * @param list<string> $theirs
 */
function compare_commands(string $name, array $ours, string $peer, array $theirs, ?float $target = null): void
{
    compare($name, command_loop($ours), $peer, command_loop($theirs), $target);
}

/**
 * Times a loop against a limit, or against nothing.
 *
 * @param Closure(int): mixed $ours
 */
function measure(string $name, Closure $ours, ?float $limitNanoseconds = null): void
{
    [$time] = best_times($ours);
    if ($limitNanoseconds === null) {
        print_row($name, duration($time), '', '', '', '');
    } else {
        report($name, $time, 'limit', $limitNanoseconds, 1.0);
    }
}

/** Prints a comparison whose times, in nanoseconds, were taken elsewhere: by a peer in another language, say. */
function report(string $name, float $ours, string $peer, float $theirs, ?float $target = null): void
{
    $ratio = $theirs / $ours;
    print_row($name, duration($ours), $peer, duration($theirs), sprintf('%.2f×', $ratio), verdict($ratio, $target));
}

function verdict(float $ratio, ?float $target): string
{
    return $target === null ? '' : sprintf('%g× %s', $target, $ratio >= $target ? 'met' : 'MISSED');
}

/** Ends a file in which the JIT plays no part, such as one that times commands, unless this is the JIT-off pass. */
function only_without_jit(): void
{
    if (jit_is_on()) {
        exit;
    }
}

function jit_is_on(): bool
{
    $status = function_exists('opcache_get_status') ? opcache_get_status(false) : false;
    return $status !== false && ($status['jit']['on'] ?? false);
}

/**
 * The command that starts this PHP with the module loaded.
 *
 * @return list<string>
 */
function php_command(string ...$arguments): array
{
    return [PHP_BINARY, '-d', 'extension=' . dirname(__DIR__) . '/modules/jnibridge.so', ...array_values($arguments)];
}

/**
 * The best time of one repetition of each loop, in nanoseconds.
 *
 * @param Closure(int): mixed ...$loops
 * @return array<float>
 */
function best_times(Closure ...$loops): array
{
    $counts = array_map(calibrate(...), $loops);
    $best = array_map(static fn (): float => INF, $loops);
    $start = hrtime(true);
    for ($round = 1; $round <= ROUNDS; $round++) {
        foreach ($loops as $index => $loop) {
            $best[$index] = min($best[$index], time_loop($loop, $counts[$index]) / $counts[$index]);
        }
        if ($round >= LEAST_ROUNDS && hrtime(true) - $start > BUDGET_NANOSECONDS) {
            break;
        }
    }
    return $best;
}

/**
 * Warms a loop up, and finds how many repetitions fill a round.
 *
 * @param Closure(int): mixed $loop
 */
function calibrate(Closure $loop): int
{
    if (time_loop($loop, 1) > SLOW_NANOSECONDS) {
        return 1;
    }
    $count = 1;
    while (($time = time_loop($loop, $count)) < ROUND_NANOSECONDS / 4) {
        $count *= 4;
    }
    return max(1, (int) ($count * ROUND_NANOSECONDS / $time));
}

/** @param Closure(int): mixed $loop */
function time_loop(Closure $loop, int $count): float
{
    $start = hrtime(true);
    $loop($count);
    return hrtime(true) - $start;
}

/**
 * @param list<string> $command
 * @return Closure(int): void
 */
function command_loop(array $command): Closure
{
    return static function (int $count) use ($command): void {
        for ($i = 0; $i < $count; $i++) {
            $process = proc_open($command, [1 => ['file', '/dev/null', 'w']], $pipes);
            if ($process === false || proc_close($process) !== 0) {
                throw new RuntimeException('This command failed: ' . implode(' ', $command));
            }
        }
    };
}

function duration(float $nanoseconds): string
{
    foreach (['s' => 1e9, 'ms' => 1e6, 'µs' => 1e3] as $unit => $size) {
        if ($nanoseconds >= $size) {
            return three_digits($nanoseconds / $size) . " $unit";
        }
    }
    return three_digits($nanoseconds) . ' ns';
}

function three_digits(float $number): string
{
    return number_format($number, $number < 10 ? 2 : ($number < 100 ? 1 : 0));
}

/** The columns after the name are: ours, the peer's name, its time, the ratio and the target. */
function print_row(string $name, string ...$columns): void
{
    echo '| ', implode(' | ', [str_replace('|', '\|', $name), jit_is_on() ? 'on' : 'off', ...$columns]), " |\n";
}
