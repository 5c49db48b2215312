--TEST--
A static final method stays private if a subclass has an instance method like it
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

$classes = compiled(['Main' => '
    public class Main {
        static class Top {
            private static final String name() { return "top"; }
            private static final String alone() { return "alone"; }
            private static String open() { return "open"; }
        }
        static class Bottom extends Top {
            String name() { return "bottom"; }
            String open() { return "other"; }
        }
        public static void main(String[] arguments) {
            System.out.println(String.join(" ", Top.name(), Top.alone(), Top.open(), new Bottom().name()));
        }
    }']);

$report = compare_programs(['Main' => jar_of($classes)])['Main'];
echo summary_of($report), ', printing ', $report['output'];
echo implode(' ', array_column($report['widened'], 'name')), "\n";
?>
--EXPECT--
2 of 3 gone; overriding, printing top alone open bottom
alone open
