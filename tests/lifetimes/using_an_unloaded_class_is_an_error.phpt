--TEST--
A PHP class name outlives its Java class, and using it then is a LinkError
--FILE--
<?php

require __DIR__ . '/plugins.inc';

function remember(JniBridge\JavaObject $loader): array
{
    $plugin = plugin_class($loader, 'Plugin')->new('a');
    $listener = jnibridge_jvm_implement(plugin_class($loader, 'Listener'), ['hear' => fn ($news) => $news]);
    $twice = $plugin::twice(...);
    $twice(1);
    jnibridge_register_natives($plugin::class, ['answer' => fn () => 42]);
    return [
        $plugin::class,
        plugin_class($loader, 'Mode')->FAST::class,
        current(preg_grep('/Listener/', class_implements($listener))),
        get_parent_class(jnibridge_jvm_extend(plugin_class($loader, 'Task'), [])),
        $twice,
    ];
}

function show_refusal(Closure $work): void
{
    $error = thrown($work);
    echo $error === null ? 'nothing' : $error::class . ': ' . strtok($error->getMessage(), ';'), "\n";
}

show(is_unloaded_after(remember(...), $remembered));
[$plugin, $mode, $listener, $task, $twice] = $remembered;

show_thrown(fn () => $twice(1));
show_refusal(fn () => $plugin::twice(1));
show_refusal(fn () => $plugin::modes());
show_refusal(fn () => new $plugin('b'));
show_refusal(fn () => $plugin::DEFAULT);
show_refusal(fn () => jnibridge_call($plugin, 'twice', 1));
show_refusal(fn () => jnibridge_jvm_class($plugin));
show_refusal(fn () => jnibridge_alloc($plugin));
show_refusal(fn () => jnibridge_natives($plugin));
show_refusal(fn () => jnibridge_register_natives($plugin, ['answer' => fn () => 1]));
show_refusal(fn () => $mode::SLOW);
show_refusal(fn () => $mode::valueOf('SLOW'));
show_refusal(fn () => jnibridge_jvm_implement($listener, ['hear' => fn ($news) => $news]));
show_refusal(fn () => jnibridge_jvm_implement([$listener, 'java.lang.Cloneable'], ['hear' => fn ($news) => $news]));
show_refusal(fn () => jnibridge_jvm_extend($task, ['title' => fn () => 'late']));

echo "What needs no class still works:\n";
jnibridge_unregister_natives($plugin);
$other = plugin_class(new_loader(), 'Plugin')->new('c');
show($other instanceof $plugin, jnibridge_instance_of($other, $plugin), $other::twice(2));
show(count(array_filter(jnibridge_natives(), fn ($native) => $native['class'] === 'plugin.Plugin')));
?>
--EXPECT--
true
JniBridge\LinkError: Class plugin.Plugin has been unloaded; to keep it, hold its JavaClass, its loader or an instance
JniBridge\LinkError: Class plugin.Plugin has been unloaded
JniBridge\LinkError: Class plugin.Plugin has been unloaded
JniBridge\LinkError: Class plugin.Plugin has been unloaded
JniBridge\LinkError: Class plugin.Plugin has been unloaded
JniBridge\LinkError: Class plugin.Plugin has been unloaded
JniBridge\LinkError: Class plugin.Plugin has been unloaded
JniBridge\LinkError: Class plugin.Plugin has been unloaded
JniBridge\LinkError: Class plugin.Plugin has been unloaded
JniBridge\LinkError: Class plugin.Plugin has been unloaded
JniBridge\LinkError: Class plugin.Mode has been unloaded
JniBridge\LinkError: Class plugin.Mode has been unloaded
JniBridge\LinkError: Class jnibridge.Listener$Php1 has been unloaded
JniBridge\LinkError: Class plugin.Listener has been unloaded
JniBridge\LinkError: Class plugin.Task has been unloaded
What needs no class still works:
false false 4
1
