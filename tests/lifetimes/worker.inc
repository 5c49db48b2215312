<?php

declare(strict_types=1);

/** Does the jobs of a long-running worker, by turns: closures, streams, cycles, pool callbacks and signals. */
final class MixedWorker
{
    private const JOBS_BETWEEN_SAMPLES = 500;

    public int $signals = 0;
    public int $done = 0;

    /** The number of jobs in which Java made a full collection, and their whole time, which includes PHP's part of it. */
    public int $collectingJobs = 0;
    public int $collectingNanoseconds = 0;

    private JniBridge\JavaObject $pool;

    public function __construct()
    {
        $this->pool = jnibridge_jvm_class('java.util.concurrent.Executors')->newFixedThreadPool(2);
        pcntl_async_signals(true);
        pcntl_signal(SIGUSR1, fn () => $this->signals++);
    }

    /** Returns the peaks of memory, in bytes. Java's is that of its old generation. */
    public function run(int $jobs): array
    {
        $kinds = [$this->sort(...), $this->compress(...), $this->tie(...), $this->delegate(...), $this->signal(...)];
        $peaks = ['php' => 0, 'java' => 0, 'resident' => 0];
        $old = $this->bean('getMemoryPoolMXBeans', 'Tenured Gen');
        $old->resetPeakUsage();
        memory_reset_peak_usage();
        $collector = $this->bean('getGarbageCollectorMXBeans', 'MarkSweepCompact');
        $collections = $collector->getCollectionCount();
        for ($job = 0; $job < $jobs; $job++) {
            $start = hrtime(true);
            $this->done += (int) $kinds[$job % count($kinds)](str_repeat(chr(97 + $job % 26), 4000));
            if ($collector->getCollectionCount() !== $collections) {
                $collections = $collector->getCollectionCount();
                $this->collectingJobs++;
                $this->collectingNanoseconds += hrtime(true) - $start;
            }
            if ($job % self::JOBS_BETWEEN_SAMPLES === 0) {
                $pages = (int) explode(' ', file_get_contents('/proc/self/statm'))[1];
                $peaks['resident'] = max($peaks['resident'], $pages * 4096);
            }
        }
        return ['php' => memory_get_peak_usage(), 'java' => $old->getPeakUsage()->getUsed()] + $peaks;
    }

    public function fullCollectionMilliseconds(): int
    {
        return $this->bean('getGarbageCollectorMXBeans', 'MarkSweepCompact')->getCollectionTime();
    }

    private function bean(string $getter, string $name): JniBridge\JavaObject
    {
        $beans = jnibridge_to_php(jnibridge_jvm_class('java.lang.management.ManagementFactory')->$getter());
        return current(array_filter($beans, fn ($bean) => $bean->getName() === $name));
    }

    /** A closure that captures a PHP string and a Java array. */
    private function sort(string $text): bool
    {
        $bytes = jnibridge_jvm_class('byte[]')->new($text);
        $numbers = jnibridge_jvm_class('java.util.ArrayList')->new(range(1, 20));
        $numbers->sort(fn ($left, $right) => $bytes[$left] === ord($text[0]) ? $right <=> $left : 0);
        return $numbers[0] === 20;
    }

    /** Two streams that are dropped without being closed. */
    private function compress(string $text): bool
    {
        $file = tmpfile();
        $output = jnibridge_jvm_class('java.util.zip.GZIPOutputStream')->new($file);
        $output->write($text);
        $output->finish();
        rewind($file);
        return (string) jnibridge_jvm_class('java.util.zip.GZIPInputStream')->new($file)->readAllBytes() === $text;
    }

    /** A cycle within PHP's heap, and one through both. */
    private function tie(string $text): bool
    {
        $owner = (object) ['text' => $text, 'buffer' => jnibridge_jvm_class('java.nio.ByteBuffer')->allocate(4000)];
        $owner->self = $owner;
        $owner->names = jnibridge_jvm_class('java.util.TreeSet')->new(fn ($a, $b) => $owner->text ? $b <=> $a : 0);
        $owner->names->addAll(['a', 'c', 'b']);
        return $owner->names->first() === 'c';
    }

    /** A callback on another thread, which fails now and then. A thread-safe PHP has to run it on its own. */
    private function delegate(string $text): bool
    {
        $task = jnibridge_jvm_class('java.util.concurrent.FutureTask')->new(
            fn () => $text[0] === 'a' ? throw new DomainException($text) : strlen($text)
        );
        PHP_ZTS ? $task->run() : $this->pool->execute($task);
        try {
            return $task->get() === strlen($text);
        } catch (JniBridge\JavaException $failure) {
            return $failure->getPrevious()->getMessage() === $text;
        }
    }

    private function signal(string $text): bool
    {
        $before = $this->signals;
        jnibridge_jvm_class('java.util.Optional')->of($text)->ifPresent(fn () => posix_kill(getmypid(), SIGUSR1));
        return $this->signals === $before + 1;
    }
}
