<?php

/**
 * One request of the soak. It checks that earlier requests left nothing behind, works with both runtimes, and then
 * ends the way that ENDING names, from inside the kind of callback that PLACE names.
 */

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use Closure;
use DomainException;
use JniBridge\JavaException;
use JniBridge\JniError;
use JniBridge\LinkError;
use LogicException;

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

    $kept = jnibridge_jvm_class('java.lang.System')->getProperties()->get('soak.supplier');
    try {
        ensure($kept === null, 'an earlier closure answered: ' . $kept?->get());
    } catch (JavaException | JniError) {
    }
}

function use_hosted_libraries(string $token): void
{
    ensure(sum_to(50, soak_class(), 'add') === 1275, 'a wrong hosted sum');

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
    jnibridge_jvm_class('java.lang.System')->getProperties()->put('soak.supplier', $supplier);
}

/** Runs $work on a Java thread that outlives the request. */
function run_on_java_thread(Closure $work): string
{
    $kept = jnibridge_jvm_class('java.lang.System')->getProperties();
    $kept['soak.executor'] ??= jnibridge_jvm_class('java.util.concurrent.Executors')->newSingleThreadExecutor();
    return $kept['soak.executor']->submit(jnibridge_cast($work, 'java.util.concurrent.Callable'))->get();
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
use_hosted_libraries($token);
use_jvm($token);
try {
    echo call_back($place, fn () => end_request($ending, $token));
} catch (DomainException | JavaException $thrown) {
    echo 'caught ', $thrown->getMessage();
}
