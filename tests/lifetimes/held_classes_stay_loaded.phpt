--TEST--
A class stays usable, and its wrappers identical, while the script holds any part of it
--FILE--
<?php

require __DIR__ . '/plugins.inc';

show(is_unloaded_after(fn ($loader) => plugin_class($loader, 'Plugin'), $class));
show($class->twice(2), $class === jnibridge_jvm_class($class->new('a')->getClass()));

show(is_unloaded_after(fn ($loader) => plugin_class($loader, 'Plugin')->new('a'), $plugin));
show($plugin::twice(3), $plugin->run('SLOW', fn ($news) => $news)->text(), $plugin->getClass() === $plugin->getClass());

show(is_unloaded_after(fn ($loader) => plugin_class($loader, 'Mode')->SLOW, $mode));
show($mode === $mode::valueOf('SLOW'), $mode === jnibridge_jvm_class($mode->getClass())->SLOW, $mode === $mode::SLOW);

show(is_unloaded_after(fn ($loader) => plugin_class($loader, 'Plugin')->twice(...), $twice), $twice(4));

echo "PHP keeps the value of a class constant:\n";
show(is_unloaded_after(fn ($loader) => plugin_class($loader, 'Mode')->FAST::SLOW->name()));

echo "A class that lasts keeps its wrappers:\n";
$notes = new WeakMap();
$notes[java('java.util.ArrayList')] = 1;
$notes[java('java.util.ArrayList')->new()->getClass()] = 2;
$notes[java('java.time.DayOfWeek')->MONDAY] = 3;
collect_classes();
show(count($notes));

echo "A destructor fetches a JavaClass that is garbage too:\n";
class Fetcher
{
    public array $peers;

    public function __destruct()
    {
        $GLOBALS['fetched'] = plugin_class($GLOBALS['loader'], 'Plugin');
    }
}

$loader = new_loader();
$fetcher = new Fetcher();
$fetcher->peers = [$fetcher];
$holder = new stdClass();
$holder->peers = [$holder, plugin_class($loader, 'Plugin')];
unset($fetcher, $holder);
collect_classes();
show($fetched->twice(5), $fetched === plugin_class($loader, 'Plugin'));
?>
--EXPECT--
false
4 true
false
6 "a SLOW" true
false
true true true
false 8
PHP keeps the value of a class constant:
false
A class that lasts keeps its wrappers:
3
A destructor fetches a JavaClass that is garbage too:
10 true
