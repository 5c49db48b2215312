--TEST--
A later FPM request gets the object as it was made: a String is still an object, and a collection has its declared type
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/../fpm/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php

require __DIR__ . '/../fpm/pool.inc';

$pool = new JniBridge\Tests\Fpm\Pool(['jnibridge.classpath' => fixture_classes('once')]);

$counter = 'echo jnibridge_jvm_once("counter", fn () => new Java\java\util\concurrent\atomic\AtomicInteger())->incrementAndGet();';
echo $pool->run($counter), $pool->run($counter), $pool->run($counter), "\n";

$makers = [
    'new Java\java\lang\String_("text")' => '$it->length()',
    'new Java\java\lang\Long(7)' => '$it->intValue()',
    'Java\java\time\DayOfWeek::MONDAY' => 'var_export($it === Java\java\time\DayOfWeek::MONDAY, true)',
    'new Java\java\io\IOException("lost")' => '$it->getMessage()',
    'jnibridge_jvm_class("int[]")->new(3)' => 'count($it)',
    'Stores::byId()' => '($it[1] = [2]) ? Stores::classOf($it->keySet()) . " " . Stores::classOf($it[1]) : ""',
    'Stores::loose()' => '$it->put(1, null) ?? Stores::classOf($it->keySet())',
    'Stores::rows()' => '$it->add([1]) ? Stores::classOf($it) : ""',
];
foreach ($makers as $maker => $use) {
    $key = var_export($maker, true);
    echo $pool->run("use Java\\once\\Stores; jnibridge_jvm_once($key, fn () => $maker);");
    echo $pool->run("use Java\\once\\Stores; \$it = jnibridge_jvm_once($key, fn () => exit('again')); echo \$it::class, ' ', $use;"), "\n";
}

// The class path has another class of this name, which the map's values must not be held to.
$ownLoader = sprintf('
    $loader = jnibridge_jvm_once("loader", fn () => new Java\java\net\URLClassLoader([new Java\java\net\URL("file:%s/")], null));
    $stores = jnibridge_jvm_class($loader->loadClass("once.Stores"));
    $map = jnibridge_jvm_once("own map", fn () => $stores->loose());
    $map->clear();
    $map->put(1, jnibridge_alloc($stores));
    echo $stores->classOf($map->keySet());', fixture_classes('once'));
echo $pool->run($ownLoader), ' ', $pool->run($ownLoader), "\n";
echo json_encode($pool->complaints()), "\n";
?>
--EXPECT--
123
Java\java\lang\String_ 4
Java\java\lang\Long 7
Java\java\time\DayOfWeek true
Java\java\io\IOException lost
JniBridge\JavaArray 3
Java\java\util\HashMap Long Short
Java\java\util\HashMap Byte
Java\java\util\ArrayList float[]
Byte Byte
[]
