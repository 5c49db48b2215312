<?php

/** What FPM preloads for the soak: the hosted library, loaded before the workers fork, and code that uses it. */

declare(strict_types=1);

namespace JniBridge\Tests\Fpm;

use Jni\soak\Soak as Natives;
use JniBridge\JavaClass;

require_once __DIR__ . '/classes.inc';

function soak_class(): JavaClass
{
    jnibridge_declare('package soak; class Soak {
        static native int add(int left, int right);
        static native String visit(String text);
        static native int unfinishedVisits();
        static String onVisit(String text) {}
    }');
    jnibridge_load_library(dirname(__DIR__) . '/.build/libsoak.so');
    return jnibridge_class('soak.Soak');
}

/** One call site for a hosted class and a JVM one, hot enough for the JIT. */
function sum_to(int $last, JavaClass $class, string $method): int
{
    $sum = 0;
    for ($i = 1; $i <= $last; $i++) {
        $sum = $class->$method($sum, $i);
    }
    return $sum;
}

function native_sum_to(int $last): int
{
    $sum = 0;
    for ($i = 1; $i <= $last; $i++) {
        $sum = Natives::add($sum, $i);
    }
    return $sum;
}

soak_class();
Classes::loadFunctions(get_cfg_var('soak.classes'));
