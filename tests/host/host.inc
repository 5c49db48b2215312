<?php

/** What the host's tests share. */

declare(strict_types=1);

require_once __DIR__ . '/../support/helpers.inc';

/** Loads fixtures/host_NAME.c, a library of scenarios, and returns its class. */
function scenarios(string $name): JniBridge\JavaClass
{
    jnibridge_declare("package host; public class $name {
        static int total;
        int number;
        Object link;
        String text;
        static native Object run(String scenario, Object argument);
        static native String name(Object result);
        static native byte[] same(byte[] bytes);
        static int callback(int number) { return 0; }
        int method(String text) { return 0; }
    }");
    jnibridge_load_library(fixture_library('host_' . strtolower($name)));
    return jnibridge_class("host.$name");
}

/** Prints what each scenario throws, less the words that name the native method. */
function show_failures(JniBridge\JavaClass $class, array $scenarios, mixed $argument = null): void
{
    foreach ($scenarios as $scenario) {
        $error = thrown(fn () => $class->run($scenario, $argument));
        $message = $error ? preg_replace('/, in host\.\w+\.run\(\S+$/', '', $error->getMessage()) : 'nothing thrown';
        echo $scenario, ': ', !$error || $error::class === JniBridge\JniError::class ? '' : $error::class . ': ';
        echo $message, "\n";
    }
}

function bytes(int|string $sizeOrContent): JniBridge\JavaArray
{
    return jnibridge_class('byte[]')->new($sizeOrContent);
}

/** Prints "name(descriptor) binding library" for each native method of a class. */
function show_natives(string $class): void
{
    foreach (jnibridge_natives($class) as $row) {
        echo rtrim("{$row['name']}{$row['descriptor']} {$row['binding']} {$row['library']}"), "\n";
    }
}
