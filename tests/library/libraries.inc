<?php

/** What the tests of real libraries share. */

declare(strict_types=1);

use JniBridge\JavaArray;
use JniBridge\JavaClass;
use JniBridge\JavaObject;

require_once __DIR__ . '/../support/helpers.inc';

const TEXT = 'abcabcabcabcabcabcabcabcabcabcabcabc';

function bytes(int|string $sizeOrContent): JavaArray
{
    return jnibridge_class('byte[]')->new($sizeOrContent);
}

/** Loads a library with its Debian jar, and returns one of the jar's classes. */
function hosted(string $library, string $jar, string $class): JavaClass
{
    jnibridge_load_library($library, [debian_jar($jar)]);
    return jnibridge_class($class);
}

function snappy(): JavaObject
{
    return jnibridge_alloc(hosted('snappyjava', 'snappy-java', 'org.xerial.snappy.SnappyNative'));
}

function sqlite(): JavaObject
{
    $database = jnibridge_alloc(hosted('sqlitejdbc', 'sqlite-jdbc', 'org.sqlite.core.NativeDB'));
    $database->_open_utf8(':memory:', 6);
    return $database;
}

function show(mixed ...$values): void
{
    echo json_encode($values, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_THROW_ON_ERROR), "\n";
}

/**
 * Prints what $work prints, then whether peers/$peer.java prints the same on a JVM through the library's Java API.
 * Each of them is given an empty folder.
 */
function compare_with_java(string $peer, string $jar, Closure $work): void
{
    ob_start();
    try {
        $work(temporary_folder());
    } finally {
        echo $output = ob_get_clean();
    }
    $java = run_program([
        jdk_tool('java'),
        '-XX:+UseSerialGC',
        '-XX:TieredStopAtLevel=1',
        '-Djava.library.path=' . implode(':', debian_library_folders()),
        '-cp',
        debian_jar($jar) . ':' . debian_jar('slf4j-api'),
        __DIR__ . "/peers/$peer.java",
        temporary_folder(),
    ]);
    echo $java['output'] === $output ? "same as java\n" : "java printed:\n$java[output]$java[errors]";
}
