--TEST--
A method is not widened if a class that is missing could be the link to one that would override it
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

$classes = compiled(['Main' => '
    public class Main {
        static class Top {
            private String name() { return "top"; }
            private String alone() { return "alone"; }
        }
        static final class Closed { private String name() { return "closed"; } }
        public static void main(String[] arguments) {
            Top top = new Bottom();
            System.out.println(top.name() + " " + top.alone() + " " + new Closed().name());
        }
    }
    class Middle extends Main.Top {}
    class Lower extends Middle {}
    class Bottom extends Lower { String name() { return "bottom"; } }']);
$middle = classes_of('Middle', $classes);

$report = inlined(jar_of(array_diff_key($classes, $middle)));
echo summary_of($report), ': ', $report['kept'][0]['message'], "\n";
echo outputs_of([[$report['jar'] . PATH_SEPARATOR . jar_of($middle), 'Main']])[0];
?>
--EXPECT--
2 of 3 gone; unknown-hierarchy: the supertype Middle is not on the class path
top alone closed
