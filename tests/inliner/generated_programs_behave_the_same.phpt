--TEST--
Random programs of nested classes print the same after inlining, whichever compiler built them
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';
require __DIR__ . '/generator.inc';

foreach (['javac 8' => range(1, 5), 'javac 9' => range(6, 10), 'ecj 8' => range(11, 15)] as $compiler => $seeds) {
    $gone = compare_generated_programs($seeds, $compiler);
    echo "$compiler: ", $gone > 50 ? 'over 50' : $gone, " accessors gone\n";
}
?>
--EXPECT--
javac 8: over 50 accessors gone
javac 9: over 50 accessors gone
ecj 8: over 50 accessors gone
