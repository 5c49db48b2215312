--TEST--
Methods and collections that have met a class go on working after it is unloaded
--FILE--
<?php

require __DIR__ . '/plugins.inc';

// The result of get() is expected to be of the class that it had last time.
$box = java('java.util.concurrent.atomic.AtomicReference')->new();
for ($i = 0; $i < 2; $i++) {
    show(is_unloaded_after(function ($loader) use ($box) {
        $box->set(plugin_class($loader, 'Report')->new('boxed'));
        show($box->get()->text());
        $box->set(null);
    }));
}
$box->set(7);
show($box->get());

function lists(JniBridge\JavaObject $loader): array
{
    $class = plugin_class($loader, 'Plugin');
    return [$class->modes(), $class->batches(), $class->listeners()];
}

show(is_unloaded_after(lists(...), $lists));
foreach ($lists as $list) {
    $list->add(null);
    $list->forEach(fn ($element) => show($element));
    show(count($list), $list->contains(null), jnibridge_to_php($list), count($list->toArray()), $list->stream()->count());
}

[$modes, $batches, $listeners] = $lists;
show_thrown(fn () => $modes->add('FAST'));
show_thrown(fn () => $batches->add([null]));
show_thrown(fn () => $listeners->add(fn ($news) => $news));
?>
--EXPECT--
"boxed"
true
"boxed"
true
7
true
null
1 true [null] 1 1
null
1 true [null] 1 1
null
1 true [null] 1 1
JniBridge\LinkError: Class plugin.Mode has been unloaded; to keep it, hold its JavaClass, its loader or an instance
TypeError: An argument of java.util.ArrayList.add(java.lang.Object) must be of type plugin.Report[], array given
JniBridge\LinkError: Class plugin.Listener has been unloaded; to keep it, hold its JavaClass, its loader or an instance
