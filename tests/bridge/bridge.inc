<?php

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';

/** A JVM class, with this folder's fixtures on the class path. */
function java(string $name): JniBridge\JavaClass
{
    jnibridge_jvm_start([fixture_classes('bridge')]);
    return jnibridge_jvm_class($name);
}

/** The hosted class of fixtures/relay.c, whose natives pass calls on to methods that a test binds. */
function relay(): JniBridge\JavaClass
{
    jnibridge_declare('
        package bridge;
        class Relay {
            interface Task { int run(int value); }
            static int step(int value) { return 0; }
            static native int call(int value);
            static native int callAndClear(int times);
            static native int callOnThread(int value);
            static native int perform(Task task, int value);
            static native void release(String name);
            static native int add(int left, int right);
        }');
    jnibridge_load_library(fixture_library('relay'));
    return jnibridge_class('bridge.Relay');
}

/** Prints values on one line, so that their types show. */
function show(mixed ...$values): void
{
    $flags = JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_PRESERVE_ZERO_FRACTION | JSON_THROW_ON_ERROR;
    echo implode(' ', array_map(fn ($value) => json_encode($value, $flags), $values)), "\n";
}
