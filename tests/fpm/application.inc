<?php

/**
 * One request of the soak. It checks that earlier requests left nothing behind, works with both runtimes, and then
 * ends the way that ENDING names, from inside the kind of callback that PLACE names.
 */

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use Closure;
use DomainException;
use Java\java\lang\{Object_, String_};
use Java\java\util\concurrent\Executors;
use JniBridge\JavaException;
use JniBridge\JniError;
use JniBridge\LinkError;
use LogicException;
use UnderflowException;

/** How many of the uses of Java's classes each request picks. */
const CLASS_USES = 3;

function ensure(bool $holds, string $fault): void
{
    if (!$holds) {
        throw new LogicException($fault);
    }
}

function check_earlier_requests(): void
{
    ensure(soak_class()->unfinishedVisits() === 0, 'a native call never returned');
    try {
        ensure(false, 'an earlier binding answered: ' . soak_class()->visit('stale'));
    } catch (LinkError) {
    }

    $kept = jnibridge_jvm_class('java.lang.System')->getProperties()->get('soak.supplier.' . getmypid());
    try {
        ensure($kept === null, 'an earlier closure answered: ' . $kept?->get());
    } catch (JavaException | JniError) {
    }
}

function use_hosted_libraries(string $token): void
{
    ensure(sum_to(50, soak_class(), 'add') === 1275, 'a wrong hosted sum');
    ensure(native_sum_to(50) === 1275, 'a wrong sum through the PHP class');

    jnibridge_load_library('sqlitejdbc', ['/usr/share/java/sqlite-jdbc.jar']);
    $database = jnibridge_alloc('org.sqlite.core.NativeDB');
    $database->_open_utf8(':memory:', 6);
    $statement = $database->prepare_utf8("select '$token'");
    $database->step($statement);
    ensure(jnibridge_to_php($database->column_text_utf8($statement, 0)) === $token, 'a wrong row');
    $database->finalize($statement);

    // It stays open to the request's end, however that comes.
    $GLOBALS['database'] = $database;
    jnibridge_auto_close($database, $database, '_close');
}

function use_jvm(string $token): void
{
    ensure(sum_to(50, jnibridge_jvm_class('java.lang.Integer'), 'sum') === 1275, 'a wrong JVM sum');

    $list = jnibridge_jvm_class('java.util.ArrayList')->new(['ccc', $token, 'a']);
    $list->sort(fn (string $left, string $right) => strlen($left) - strlen($right));
    ensure(jnibridge_to_php($list) === ['a', 'ccc', $token], 'a wrong order');

    $supplier = jnibridge_jvm_implement('java.util.function.Supplier', ['get' => fn () => $token]);
    jnibridge_jvm_class('java.lang.System')->getProperties()->put('soak.supplier.' . getmypid(), $supplier);
}

/** Runs $work on a Java thread that outlives the request. */
function run_on_java_thread(Closure $work): string
{
    $executor = jnibridge_jvm_once('executor', Executors::newSingleThreadExecutor(...));
    return $executor->submit(jnibridge_cast($work, 'java.util.concurrent.Callable'))->get();
}

function run_in_subclass(Closure $work): string
{
    return String_::valueOf(new class ($work) extends Object_ {
        public function __construct(private Closure $work)
        {
            parent::__construct();
        }

        public function toString(): string
        {
            return ($this->work)();
        }
    });
}

/** The object is never made, so each request must find the key free. */
function run_while_making(Closure $work): string
{
    try {
        return (string) jnibridge_jvm_once('never made', fn () => throw new UnderflowException($work()));
    } catch (UnderflowException $result) {
        return $result->getMessage();
    }
}

function call_back(string $place, Closure $work): string
{
    if ($place === 'hosted') {
        jnibridge_register_natives('soak.Soak', [
            'onVisit(Ljava/lang/String;)Ljava/lang/String;' => fn () => $work(),
        ]);
        return soak_class()->visit('text');
    }
    return match ($place) {
        'jvm' => jnibridge_jvm_class('java.util.Optional')->empty()->orElseGet($work),
        // A thread-safe PHP runs callbacks on the request's own thread only.
        'thread' => PHP_ZTS ? call_back('jvm', $work) : run_on_java_thread($work),
        'subclass' => run_in_subclass($work),
        'once' => run_while_making($work),
        'nested' => call_back('jvm', fn () => call_back('hosted', $work)),
    };
}

function end_request(string $ending, string $token): string
{
    switch ($ending) {
        case 'exception':
            throw new DomainException($token);
        case 'exit':
            exit($token);
        case 'fatal':
            eval('function twice() {} function twice() {}');
            break;
        case 'memory':
            return str_repeat('x', 1 << 30);
        case 'timeout':
            set_time_limit(1);
            while (true) {
            }
            // no break
        case 'slow':
            usleep(100_000);
    }
    return $token;
}

['ENDING' => $ending, 'PLACE' => $place, 'TOKEN' => $token] = $_SERVER;
header('X-Worker: ' . getmypid());
header('X-Jit: ' . (int) opcache_get_status(false)['jit']['on']);

check_earlier_requests();
Classes::exercise(get_cfg_var('soak.classes'), crc32($token) % 10_000, CLASS_USES);
use_hosted_libraries($token);
use_jvm($token);
try {
    echo call_back($place, fn () => end_request($ending, $token));
} catch (DomainException | JavaException $thrown) {
    echo 'caught ', $thrown->getMessage();
}
