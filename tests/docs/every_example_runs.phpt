--TEST--
Every PHP example in the README and the docs runs, and prints what is shown after it
--FILE--
<?php
require __DIR__ . '/examples.inc';

$count = 0;
foreach (documentation_pages() as $page) {
    foreach (examples_in(file_get_contents($page)) as $example) {
        $count++;
        $fault = example_fault($example);
        echo $fault === null ? '' : basename($page) . ":{$example['line']}: $fault\n";
    }
}
var_dump($count > 0);
?>
--EXPECT--
bool(true)
