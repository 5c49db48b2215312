--TEST--
The stubs command writes loadable interfaces for a class folder and the JDK
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$folder = temporary_folder() . '/mes stubs é';
$sources = [fixture_classes('cli'), 'java.util.Map.Entry', 'java.util.zip.*'];
$result = run_command(['stubs', '--json', '-o', $folder, ...$sources]);
['classes' => $classes, 'missing' => $missing] = json_decode($result['output'], true);
$some = array_values(preg_grep('/^shop|\.CRC32$|util.Map.Entry$/', $classes));
echo $result['errors'], json_encode([$some, $missing]), "\n";

foreach ([...glob("$folder/classes/*"), ...glob("$folder/phpstan/*"), "$folder/.phpstorm.meta.php"] as $file) {
    foreach (jnibridge_lint(file_get_contents($file)) as $finding) {
        echo "$file: {$finding['message']}\n";
    }
}

// The extension's own stubs are there too, with each wrapper declared once.
$api = implode(array_map('file_get_contents', glob("$folder/api/*")));
preg_match_all('/^(?:final )?(?:class|interface) Java\w+|^function jnibridge_jvm_class/m', $api, $declared);
echo implode(', ', $declared[0]), "\n";

echo file_get_contents("$folder/classes/shop.Basket_List.php");
echo implode(array_unique(preg_grep('/shop.Basket.List/', file("$folder/.phpstorm.meta.php"))));
?>
--EXPECTF--
[["java.util.Map$Entry","java.util.zip.CRC32","shop.Basket","shop.Basket$Item","shop.Basket$List","shop.Till"],[]]
interface JavaClass, interface JavaObject, interface JavaArray, function jnibridge_jvm_class, interface JavaObject, class JavaInstance, class JavaException
<?php

// Written by 'jnibridge stubs' for editors and PHPStan. Edits will be lost.

namespace Java\shop {
    /**
     * An object of the Java type shop.Basket$List.
     *
     * @extends \Java\shop\Basket<\Java\shop\Basket_Item>
     */
    interface Basket_List extends \Java\shop\Basket
    {
        /** @return \Traversable<\Java\shop\Basket_Item> */
        public function getIterator(): \Traversable;

        /**
         * - void add(double)
         * - boolean add(Basket.Item)
         * - void add(int, byte[])
         *
         * @param float|\Closure|\Java\shop\Basket_Item|null|int $argument1
         * @param string|array<int>|\JniBridge\JavaArray|null $argument2
         * @return null|bool
         * @phpstan-return __benevolent<null|bool>
         * @phpstan-impure
         */
        public function add($argument1, $argument2 = UNKNOWN);
    }
}

namespace JavaClass\shop {
    /**
     * The constructors and static members of shop.Basket$List.
     *
     * @property-read \Java\java\lang\Class_ $class
     * @property-read int $LIMIT
     */
    interface Basket_List extends \JniBridge\JavaClass
    {
        /**
         * - Basket.List new()
         *
         * @return \Java\shop\Basket_List
         * @phpstan-impure
         */
        public function new();

        /**
         * - Basket<Basket.Item> of(String, Basket.Item...)
         *
         * @param string|\Java\java\lang\String_|null $argument1
         * @param array<\Closure|\Java\shop\Basket_Item|null>|\JniBridge\JavaArray|null|\Closure|\Java\shop\Basket_Item ...$argument2
         * @return \Java\shop\Basket<\Java\shop\Basket_Item>
         * @phpstan-return __benevolent<\Java\shop\Basket<\Java\shop\Basket_Item>|null>
         * @phpstan-impure
         */
        public function of($argument1, ...$argument2);
    }
}
    'shop.Basket$List' => \JavaClass\shop\Basket_List::class,
    'shop.Basket.List' => \JavaClass\shop\Basket_List::class,
    'shop.Basket$List' => \Java\shop\Basket_List::class,
    'shop.Basket.List' => \Java\shop\Basket_List::class,
