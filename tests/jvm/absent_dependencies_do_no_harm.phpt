--TEST--
A class stays usable when types that it mentions are absent
--FILE--
<?php
require __DIR__ . '/jvm.inc';

$folder = temporary_folder();
foreach (['Optional', 'Optional$NeedsAbsent', 'BrokenInitializer'] as $name) {
    write_file("$folder/fixture/$name.class", file_get_contents(fixture_classes('jvm') . "/fixture/$name.class"));
}
write_file("$folder/fixture/Garbage.class", 'not a class');
jnibridge_jvm_start([$folder]);

$optional = java('fixture.Optional')->new();
show($optional->use('text'));
show($optional->field);
show_java_thrown(fn () => java('fixture.Optional')->make());
show_thrown(fn () => java('fixture.Optional$NeedsAbsent'));
show_thrown(fn () => java('fixture.Garbage'));

$broken = java('fixture.BrokenInitializer');
show_java_thrown(fn () => $broken->value);
show_java_thrown(fn () => $broken->get());
?>
--EXPECTF--
"text!"
null
java.lang.NoClassDefFoundError
Java\java\lang\NoClassDefFoundError: fixture/Optional$Absent
Java\java\lang\ClassFormatError: %Smagic%s
java.lang.ExceptionInInitializerError
java.lang.NoClassDefFoundError
