--TEST--
Whatever a script has done with a loader's classes, they are unloaded once it lets go
--FILE--
<?php

require __DIR__ . '/plugins.inc';

$uses = [
    'a whole job' => run_job(...),
    'a java.lang.Class' => fn ($loader) => $loader->loadClass('plugin.Plugin')->getName(),
    'a constant by name' => fn ($loader) => plugin_class($loader, 'Plugin')->new('a')->run('SLOW', strval(...))->text(),
    'a static field' => fn ($loader) => plugin_class($loader, 'Plugin')->DEFAULT->name,
    'a static call by PHP class' => fn ($loader) => plugin_class($loader, 'Plugin')->new('a')::twice(1),
    'an array' => fn ($loader) => count(plugin_class($loader, 'Mode')->values()),
    'a lambda' => fn ($loader) => plugin_class($loader, 'Plugin')->new('a')->namer()->get(),
    'a failed constructor' => fn ($loader) => thrown(fn () => plugin_class($loader, 'Plugin')->new(''))->getMessage(),
    'a dump' => fn ($loader) => print_r([plugin_class($loader, 'Plugin')->new('a'), plugin_class($loader, 'Mode')], true),
    'a copy' => fn ($loader) => jnibridge_to_php(plugin_class($loader, 'Mode')->values(), plain: true),
    'a hash set' => fn ($loader) => java('java.util.HashSet')->new([plugin_class($loader, 'Mode')->FAST])->contains(1),
    'an implementation' => fn ($loader) =>
        jnibridge_jvm_implement(plugin_class($loader, 'Listener'), ['hear' => fn ($news) => $news])->hear('a'),
    'a subclass' => fn ($loader) =>
        jnibridge_jvm_extend(plugin_class($loader, 'Task'), ['title' => fn ($self) => $self->super->title()])->describe(),
    'a bound method' => function ($loader) {
        jnibridge_register_natives(plugin_class($loader, 'Plugin'), ['answer' => fn () => 42]);
        return plugin_class($loader, 'Plugin')->answer();
    },
    'a cycle through its JavaClass' => function ($loader) {
        $class = plugin_class($loader, 'Plugin');
        $class->listener = fn ($news) => $news . $class->twice(1);
    },
];
foreach ($uses as $title => $use) {
    echo $title, is_unloaded_after($use) ? '' : ' keeps the loader', "\n";
}

$before = loaded_classes();
for ($i = 0; $i < 200; $i++) {
    run_job(new_loader());
}
collect_classes();
show(loaded_classes() - $before < 100);
?>
--EXPECT--
a whole job
a java.lang.Class
a constant by name
a static field
a static call by PHP class
an array
a lambda
a failed constructor
a dump
a copy
a hash set
an implementation
a subclass
a bound method
a cycle through its JavaClass
true
