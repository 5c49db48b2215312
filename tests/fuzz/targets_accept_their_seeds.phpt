--TEST--
Each fuzz target accepts its seeds, and survives seeded damage to them
--EXTENSIONS--
tokenizer
--FILE--
<?php
require __DIR__ . '/../../fuzz/Target.php';
require __DIR__ . '/../../fuzz/Workshop.php';

mt_srand(1);
foreach (glob(__DIR__ . '/../../fuzz/targets/*.php') as $file) {
    $target = (fn () => require $file)();
    $seeds = ($target->seeds)();
    $accepted = count(array_filter($seeds, $target->accepts(...)));
    for ($i = 0; $i < 50; $i++) {
        $input = $seeds[$i % count($seeds)];
        $input[mt_rand(0, strlen($input) - 1)] = chr(mt_rand(0, 255));
        $target->accepts($i % 10 === 0 ? substr($input, 0, mt_rand(0, strlen($input))) : $input);
    }
    echo basename($file, '.php'), ": $accepted of ", count($seeds), "\n";
}
?>
--EXPECT--
bytecode: 14 of 14
class_files: 2 of 2
declarations: 3 of 3
descriptors: 4 of 4
inliner: 1 of 1
jars: 2 of 2
php_parser: 4 of 4
php_scanner: 3 of 3
symbols: 4 of 4
