<?php

/** For the tests that load tests/lifetimes/fixtures/java/plugin/ through loaders of their own. */

declare(strict_types=1);

use JniBridge\JavaClass;
use JniBridge\JavaException;
use JniBridge\JavaObject;

require_once __DIR__ . '/../bridge/bridge.inc';

function new_loader(): JavaObject
{
    $folder = java('java.io.File')->new(fixture_classes('lifetimes'));
    return java('java.net.URLClassLoader')->new([$folder->toURI()->toURL()]);
}

function plugin_class(JavaObject $loader, string $name): JavaClass
{
    return jnibridge_jvm_class($loader->loadClass("plugin.$name"));
}

/** Closures hold what they use until a collection has freed their proxies, so it takes more than one. */
function collect_classes(): void
{
    for ($i = 0; $i < 3; $i++) {
        gc_collect_cycles();
        java('java.lang.System')->gc();
    }
}

function loaded_classes(): int
{
    return java('java.lang.management.ManagementFactory')->getClassLoadingMXBean()->getLoadedClassCount();
}

/** Gives $work a new loader, and says whether that is collected while the script holds what $work returns. */
function is_unloaded_after(Closure $work, mixed &$result = null): bool
{
    $loader = new_loader();
    $watch = java('java.lang.ref.WeakReference')->new($loader);
    $result = $work($loader);
    unset($loader);
    collect_classes();
    return $watch->get() === null;
}

/** Uses six classes of a loader, and has one more made for a closure. */
function run_job(JavaObject $loader): string
{
    $class = plugin_class($loader, 'Plugin');
    $plugin = $class->new('job');
    $mode = plugin_class($loader, 'Mode')->FAST;
    $text = $plugin->run($mode, fn (string $news) => "$news {$class->twice(21)}")->text();
    plugin_class($loader, 'Task');
    try {
        $plugin->fail();
    } catch (JavaException $failure) {
        $text .= " $failure->javaClass";
    }
    $loader->close();
    return $text;
}
