--TEST--
A subclass that the inliner has not seen works as before or fails to link, and never takes over a widened method
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

$subclasses = [
    'Overrides' => 'extends Top { String name() { return "other"; } }',
    'HasPrivate' => 'extends Top { private String name() { return "other"; } }',
    'HasStatic' => 'extends Top { static String shared() { return "other"; } String field = "other"; }',
    'q.Elsewhere' => 'extends p.Top { public String name() { return "other"; } }',
    'InheritsDefault' => 'extends Top implements Top.Named { }',
];
$sources = ['Top' => '
    package p;
    public class Top {
        private String field = "top";
        private String name() { return "top"; }
        private static String shared() { return "top"; }
        public interface Named { default String name() { return "default"; } }
        class Inner { String all() { return name() + " " + shared() + " " + field; } }
        public static void main(String[] arguments) throws Exception {
            for (String name : "Overrides HasPrivate HasStatic q.Elsewhere InheritsDefault".split(" ")) {
                try {
                    Top top = (Top) Class.forName(name.contains(".") ? name : "p." + name).newInstance();
                    String named = top instanceof Named ? " " + ((Named) top).name() : "";
                    System.out.println(name + ": " + top.new Inner().all() + named);
                } catch (LinkageError error) {
                    System.out.println(name + ": LinkageError");
                }
            }
        }
    }'];
foreach ($subclasses as $name => $rest) {
    [$package, $name] = str_contains($name, '.') ? explode('.', $name) : ['p', $name];
    $sources[$name] = "package $package; public class $name $rest";
}
$classes = compiled($sources);
$seen = classes_of('p\/Top', $classes);
$unseen = PATH_SEPARATOR . jar_of(array_diff_key($classes, $seen));

$report = inlined($jar = jar_of($seen));
echo summary_of($report), "\n";
echo implode("-- inlined\n", outputs_of([[$jar . $unseen, 'p.Top'], [$report['jar'] . $unseen, 'p.Top']]));
?>
--EXPECT--
3 of 3 gone
Overrides: top top top
HasPrivate: top top top
HasStatic: top top top
q.Elsewhere: top top top
InheritsDefault: top top top default
-- inlined
Overrides: LinkageError
HasPrivate: top top top
HasStatic: top top top
q.Elsewhere: top top top
InheritsDefault: LinkageError
