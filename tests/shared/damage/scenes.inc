<?php

/** The request whose messages are damaged. Together, its scenes ask every question. Each prints the request's MARK. */

declare(strict_types=1);

namespace JniBridge\Tests\Shared;

use Java\java\lang\{Integer, Math, StringBuilder, System, Thread};
use Java\java\nio\ByteBuffer;
use Java\java\util\{ArrayList, Arrays, Collections, HashMap, Objects, TreeMap};
use Java\java\util\concurrent\{FutureTask, TimeUnit};
use Java\java\util\concurrent\locks\ReentrantLock;
use JniBridge\{JavaException, LinkError};

function sum(string $mark): array
{
    return [Math::addExact(1, 2)];
}

function calls(string $mark): array
{
    $text = (new StringBuilder($mark))->append(1.5)->append(true)->append(str_repeat('long ', 30000));
    $point = jnibridge_alloc(jnibridge_jvm_class('java.awt.Point'));
    $point->x = Integer::MAX_VALUE;
    return [$text->substring(0, 50), strlen((string) $text), $point->x, TimeUnit::SECONDS->name(), $text == $point];
}

function classes(string $mark): array
{
    $class = jnibridge_jvm_class('java.util.BitSet');
    $set = $class->new();
    try {
        jnibridge_jvm_class('java.util.Bitset');
    } catch (LinkError $error) {
        $advice = $error->getMessage();
    }
    return [
        $mark,
        $advice ?? null,
        (string) jnibridge_jvm_class($set->getClass()),
        Objects::toString($class),
        jnibridge_instance_of($set, jnibridge_jvm_class('java.lang.Cloneable')),
        jnibridge_jvm_info()['mode'],
        strlen(print_r(jnibridge_jvm_class('java.lang.String')->new("\u{FFFD}"), true)) > 0,
        strlen(print_r($set, true)) > 0,
    ];
}

function collections(string $mark): array
{
    $map = new HashMap(['mark' => $mark, 'list' => new ArrayList([1, 2.5, null])]);
    $map['more'] = 7;
    $seen = [];
    foreach (new TreeMap($map) as $key => $value) {
        $seen[$key] = jnibridge_to_php($value);
    }
    return [$seen, $map['list']->contains(1), iterator_to_array($map['list'])];
}

function arrays(string $mark): array
{
    $numbers = jnibridge_jvm_class('int[]')->new(40000);
    $numbers->write(0, range(1, 40000));
    $texts = jnibridge_jvm_class('java.lang.Object[]')->new(2);
    $texts[0] = $mark;
    $texts[1] = $numbers;
    $buffer = ByteBuffer::allocateDirect(64)->put($mark)->flip();
    return [array_sum($texts[1]->slice()), $texts[0], count(Arrays::copyOf($texts, 3)), jnibridge_to_php($buffer)];
}

function exceptions(string $mark): array
{
    $task = new FutureTask(static fn () => throw new \DomainException($mark));
    $task->run();
    $seen = [];
    $made = jnibridge_jvm_class('java.io.IOException')->new($mark);
    $throwers = [$task->get(...), fn () => Integer::parseInt($mark), fn () => throw new JavaException($made)];
    foreach ($throwers as $thrower) {
        try {
            $thrower();
        } catch (JavaException $exception) {
            $seen[] = [$exception->javaClass, $exception->getMessage(), $exception->getPrevious()?->getMessage()];
        }
    }
    return $seen;
}

function callbacks(string $mark): array
{
    $list = new ArrayList(['b', $mark, 'a']);
    $comparator = static fn (string $left, string $right) => strcmp($left, $right);
    $list->sort($comparator);
    $list->sort($comparator);
    $list->replaceAll(static fn (string $text) => new StringBuilder($text));
    System::out->println($mark);
    $squares = jnibridge_jvm_extend(jnibridge_jvm_class('java.util.AbstractList'), [
        'get' => static fn ($self, int $index) => $index ** 2,
        'size' => static fn () => 3,
        'toString' => static fn ($self) => 'squares ' . $self->super->toString(),
    ]);
    $joined = jnibridge_jvm_class('java.lang.String')->join('+', new \ArrayObject([$mark, 'c']));
    return [(string) $list, Objects::toString($squares), Collections::max($squares), $joined];
}

function streams(string $mark): array
{
    [$source, $copy] = [fopen('php://memory', 'w+'), fopen('php://memory', 'w+')];
    fwrite($source, $mark);
    rewind($source);
    $count = jnibridge_jvm_class('java.io.BufferedInputStream')->new($source)->transferTo($copy);
    return [$count, stream_get_contents($copy, null, 0)];
}

function threads(string $mark): array
{
    $task = new FutureTask(static fn () => (new StringBuilder($mark))->append('!')->toString());
    $thread = new Thread($task);
    $thread->start();
    $thread->join();
    return [$task->isDone() ? $task->get() : null];
}

/** Only a script on the command line waits for jobs. */
function jobs(string $mark): array
{
    pcntl_alarm((int) $_SERVER['HANG_SECONDS']);
    return threads($mark);
}

function natives(string $mark): array
{
    Math::abs(1);
    jnibridge_jvm_start([$_SERVER['CLASSES']]);
    $class = jnibridge_jvm_class('fixture.Natives');
    jnibridge_register_natives($class, [
        'add' => static fn ($class, int $left, int $right) => $left + $right,
        'greet' => static fn ($self, string $name) => "hello $name",
    ]);
    $seen = [$class->addTwice(2), $class->new()->greet($mark), count(jnibridge_natives($class))];
    jnibridge_unregister_natives($class);
    return $seen;
}

function lifetimes(string $mark): array
{
    $lock = new ReentrantLock();
    $lock->lock();
    jnibridge_auto_close(new \stdClass(), $lock, 'unlock');
    jnibridge_auto_close($lock, $text = new StringBuilder(), 'append', $mark);
    $cycle = new ArrayList();
    $cycle->add(jnibridge_jvm_implement('java.lang.Runnable', ['run' => static fn () => $cycle->size()]));
    unset($cycle);
    gc_collect_cycles();
    return [$mark, $lock->isLocked(), $text->length()];
}

function exhaustion(string $mark): array
{
    try {
        return [count(jnibridge_jvm_class('long[]')->new(1 << 28))];
    } catch (JavaException $exception) {
        return [$mark, $exception->javaClass];
    }
}

try {
    echo json_encode((__NAMESPACE__ . '\\' . $_SERVER['SCENE'])($_SERVER['MARK']));
} catch (\Throwable $throwable) {
    echo $throwable::class, ': ', $throwable->getMessage();
}
