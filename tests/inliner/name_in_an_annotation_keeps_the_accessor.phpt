--TEST--
An accessor or marker class that a string in an annotation names stays
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

function program(string $name, string $declaration, string $annotation, string $use): string
{
    return "import java.lang.annotation.*;
    public class $name {
        @Retention(RetentionPolicy.RUNTIME) @interface Hook { String[] value() default {}; }
        static class Owner { private Owner() {} private static int x = 4; }
        $declaration
        public static void main(String[] arguments) throws Exception {
            new Owner();
            String name = $annotation;
            System.out.println(Owner.x + \" \" + $use);
        }
    }";
}

$value = '.getAnnotation(Hook.class).value()[0]';
$call = 'Owner.class.getDeclaredMethod(name).getName()';
$hook = '@Hook("access$100")';
$sources = [
    'OnClass' => ["$hook static class C {}", "C.class$value", $call],
    'OnField' => ["$hook static int f;", "OnField.class.getDeclaredField(\"f\")$value", $call],
    'OnParameter' => [
        "static void m(int a, $hook int b) {}",
        "OnParameter.class.getDeclaredMethod(\"m\", int.class, int.class).getParameters()[1]$value",
        $call,
    ],
    'AsDefault' => [
        '@interface Other { String value() default "access$100"; }',
        '(String) Other.class.getMethod("value").getDefaultValue()',
        $call,
    ],
    'Marker' => ['@Hook("Marker$1") static class C {}', "C.class$value", 'Class.forName(name)'],
];
array_walk($sources, fn (&$parts, $name) => $parts = program($name, ...$parts));
$classes = compiled($sources);
$jars = [];
foreach (array_keys($sources) as $name) {
    $jars[$name] = jar_of(classes_of($name, $classes));
}
foreach (compare_programs($jars) as $name => $report) {
    echo "$name: ", summary_of($report), ', printing ', $report['output'];
}
?>
--EXPECT--
OnClass: 1 of 2 gone; named-in-string, printing 4 access$100
OnField: 1 of 2 gone; named-in-string, printing 4 access$100
OnParameter: 1 of 2 gone; named-in-string, printing 4 access$100
AsDefault: 1 of 2 gone; named-in-string, printing 4 access$100
Marker: 1 of 2 gone; named-in-string, printing 4 class Marker$1
