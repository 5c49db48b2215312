<?php

/**
 * One request of the soak. It checks that earlier requests left nothing behind, works with both runtimes, and then
 * ends the way that ENDING names, from inside the kind of callback that PLACE names.
 */

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use Closure;
use DomainException;
use Java\java\lang\{Object_, ProcessHandle, String_, Thread};
use Java\java\util\concurrent\Executors;
use Java\java\util\Hashtable;
use JniBridge\JavaException;
use JniBridge\JniError;
use JniBridge\LinkError;
use LogicException;
use UnderflowException;

/** Longer than the soak waits for anything. */
const HOLD_SECONDS = 150;

function ensure(bool $holds, string $fault): void
{
    if (!$holds) {
        throw new LogicException($fault);
    }
}

/** The closure that each worker left last, by process id. Every request needs this table's monitor. */
function suppliers(): Hashtable
{
    return jnibridge_jvm_once('suppliers', fn () => new Hashtable());
}

function check_closure_is_dead(?object $kept): void
{
    try {
        ensure($kept === null, 'an earlier closure answered: ' . $kept?->get());
    } catch (JavaException | JniError) {
    }
}

/** Each new worker does this, so that the table stays small. */
function forget_dead_workers(): void
{
    foreach (jnibridge_to_php(suppliers()->clone()->keySet()) as $worker) {
        if (!file_exists("/proc/$worker")) {
            check_closure_is_dead(suppliers()->remove($worker));
        }
    }
}

function check_earlier_requests(): void
{
    ensure(soak_class()->unfinishedVisits() === 0, 'a native call never returned');
    try {
        ensure(false, 'an earlier binding answered: ' . soak_class()->visit('stale'));
    } catch (LinkError) {
    }

    $kept = suppliers()->get((string) getmypid());
    $kept === null ? forget_dead_workers() : check_closure_is_dead($kept);
}

/** Which JVM serves the request, and which version of the deployed jar it has. */
function name_release(): void
{
    if (ini_get('jnibridge.classpath')) {
        header('X-Jvm: ' . ProcessHandle::current()->pid());
        header('X-Version: ' . jnibridge_jvm_class('shipped.App')->VERSION);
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
    suppliers()->put((string) getmypid(), $supplier);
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

function run_holding_monitor(Closure $work): string
{
    suppliers()->computeIfAbsent('never there', function () use ($work, &$result) {
        $result = $work();
        return null;
    });
    return $result;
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
        'monitor' => run_holding_monitor($work),
        'script' => $work(),
    };
}

/** Tells the soak that the request has come this far, and in which worker. */
function leave_mark(): void
{
    file_put_contents($_SERVER['MARK'], getmypid());
}

function wait_in_php(): void
{
    leave_mark();
    for ($deadline = time() + HOLD_SECONDS; file_exists($_SERVER['MARK']) && time() < $deadline; clearstatcache()) {
        usleep(2000);
    }
    // A deploy may have come meanwhile, and must change nothing for this request.
    jnibridge_jvm_start();
    name_release();
}

function wait_in_java(): void
{
    // The method is looked up first, so that the worker's next sleep is in the call.
    Thread::sleep(0);
    leave_mark();
    Thread::sleep(1000 * HOLD_SECONDS);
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
            break;
        case 'wait in PHP':
            wait_in_php();
            break;
        case 'wait in Java':
            wait_in_java();
    }
    return $token;
}

function serve(string $ending, string $place, string $token): string
{
    check_earlier_requests();
    name_release();
    Classes::exercise(get_cfg_var('soak.classes'), crc32($token) % 10_000, (int) get_cfg_var('soak.class_uses'));
    use_hosted_libraries($token);
    use_jvm($token);
    try {
        return call_back($place, fn () => end_request($ending, $token));
    } catch (DomainException | JavaException $thrown) {
        return 'caught ' . $thrown->getMessage();
    }
}

header('X-Worker: ' . getmypid());
header('X-Jit: ' . (int) opcache_get_status(false)['jit']['on']);
try {
    echo serve($_SERVER['ENDING'], $_SERVER['PLACE'], $_SERVER['TOKEN']);
} catch (JniError $error) {
    echo "JniError: {$error->getMessage()}\n";
}
