--TEST--
The stubs command describes the PHP classes of a class folder and of the JDK
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$folder = temporary_folder() . '/mes stubs é';
$sources = [fixture_classes('cli'), 'java.util.Map.Entry', 'java.util.AbstractMap', 'java.util.zip.*'];
$result = run_command(['stubs', '--json', '-o', $folder, ...$sources]);
['classes' => $classes, 'missing' => $missing] = json_decode($result['output'], true);
$some = array_values(preg_grep('/^shop|\.(CRC32|Map.Entry|System|DataFormatException)$/', $classes));
echo $result['errors'], json_encode([$some, $missing]), "\n";

foreach ([...glob("$folder/classes/*"), ...glob("$folder/phpstan/*.php"), "$folder/.phpstorm.meta.php"] as $file) {
    foreach (jnibridge_lint(file_get_contents($file)) as $finding) {
        echo "$file: {$finding['message']}\n";
    }
}

// The extension's own stubs are there too, with each wrapper declared once.
$api = implode(array_map('file_get_contents', glob("$folder/api/*")));
preg_match_all('/^(?:final )?(?:class|interface) Java\w+|^function jnibridge_jvm_class/m', $api, $declared);
echo implode(', ', $declared[0]), "\n";

$names = ['shop.Basket_Item', 'shop.Basket_Size', 'java.util.AbstractMap', 'java.lang.Object_', 'java.lang.Throwable'];
foreach ($names as $name) {
    echo trim(current(preg_grep('/^    [a-z]/', file("$folder/classes/Java.$name.php")))), "\n";
}

echo file_get_contents("$folder/classes/Java.shop.Basket_List.php");
echo strstr(file_get_contents("$folder/classes/Jni.shop.Basket_Full.php"), 'namespace JniClass', true);
echo implode(array_unique(preg_grep('/shop.Basket.List/', file("$folder/.phpstorm.meta.php"))));
?>
--EXPECT--
[["java.lang.System","java.util.Map$Entry","java.util.zip.CRC32","java.util.zip.DataFormatException","shop.Basket","shop.Basket$Full","shop.Basket$Item","shop.Basket$List","shop.Basket$Size","shop.Till"],[]]
interface JavaClass, interface JavaObject, class JavaInstance, final class JavaArray, function jnibridge_jvm_class, class JavaException
interface Basket_Item extends \JniBridge\JavaObject
final class Basket_Size extends \Java\java\lang\Enum
abstract class AbstractMap extends \Java\java\lang\Object_ implements \Java\java\util\Map
class Object_ extends \JniBridge\JavaInstance
class Throwable extends \JniBridge\JavaException implements \Java\java\io\Serializable
<?php

// Written by 'jnibridge stubs' for editors and PHPStan. Edits will be lost.

namespace Java\shop {
    /**
     * The Java type shop.Basket$List.
     *
     * @extends \Java\shop\Basket<\Java\shop\Basket_Item>
     *
     * @method \Traversable<mixed, \Java\shop\Basket_Item> getIterator()
     *
     * @method null|bool add(float|\Closure|\Java\shop\Basket_Item|null|int $argument1, string|array<int>|\JniBridge\JavaArray|null $argument2 = UNKNOWN)
     *     - void add(double)
     *     - boolean add(Basket.Item)
     *     - void add(int, byte[])
     * @phpstan-method __benevolent<null|bool> add(float|\Closure|\Java\shop\Basket_Item|null|int $argument1, string|array<int>|\JniBridge\JavaArray|null $argument2 = UNKNOWN)
     */
    class Basket_List extends \Java\shop\Basket
    {
        /**
         * - new Basket.List()
         *
         * @phpstan-impure
         */
        public function __construct()
        {
        }
    }
}

namespace JavaClass\shop {
    /**
     * The constructors and static members of shop.Basket$List.
     *
     * @property-read \Java\java\lang\Class_ $class
     * @property-read int $LIMIT
     *
     * @method \Java\shop\Basket_List new()
     *     - new Basket.List()
     *
     * @method \Java\shop\Basket<\Java\shop\Basket_Item> of(string|\Stringable|\Java\java\lang\String_|null $argument1, array<\Closure|\Java\shop\Basket_Item|null>|\JniBridge\JavaArray|null|\Closure|\Java\shop\Basket_Item ...$argument2)
     *     - Basket<Basket.Item> of(String, Basket.Item...)
     * @phpstan-method __benevolent<\Java\shop\Basket<\Java\shop\Basket_Item>|null> of(string|\Stringable|\Java\java\lang\String_|null $argument1, array<\Closure|\Java\shop\Basket_Item|null>|\JniBridge\JavaArray|null|\Closure|\Java\shop\Basket_Item ...$argument2)
     */
    interface Basket_List extends \JniBridge\JavaClass
    {
    }
}
<?php

// Written by 'jnibridge stubs' for editors and PHPStan. Edits will be lost.

namespace Jni\shop {
    /**
     * The Java type shop.Basket$Full.
     *
     * @property int $excess
     *
     * @method \Jni\shop\Basket_Size needed()
     *     - Basket.Size needed()
     * @phpstan-method __benevolent<\Jni\shop\Basket_Size|null> needed()
     */
    class Basket_Full extends \Jni\java\lang\IllegalStateException
    {
        /**
         * - new Basket.Full()
         *
         * @phpstan-impure
         */
        public function __construct()
        {
        }
    }
}

    'shop.Basket$List' => \JniClass\shop\Basket_List::class,
    'shop.Basket.List' => \JniClass\shop\Basket_List::class,
    \Jni\shop\Basket_List::class => \JniClass\shop\Basket_List::class,
    'shop.Basket$List' => \JavaClass\shop\Basket_List::class,
    'shop.Basket.List' => \JavaClass\shop\Basket_List::class,
    \Java\shop\Basket_List::class => \JavaClass\shop\Basket_List::class,
    'shop.Basket$List' => \Jni\shop\Basket_List::class,
    'shop.Basket.List' => \Jni\shop\Basket_List::class,
    \Jni\shop\Basket_List::class => \Jni\shop\Basket_List::class,
    'shop.Basket$List' => \Java\shop\Basket_List::class,
    'shop.Basket.List' => \Java\shop\Basket_List::class,
    \Java\shop\Basket_List::class => \Java\shop\Basket_List::class,
