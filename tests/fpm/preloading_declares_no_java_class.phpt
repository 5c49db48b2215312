--TEST--
Preloaded code may mention Java's classes but not inherit from them, and hosted calls there leave no class behind
--EXTENSIONS--
pcntl
--SKIPIF--
<?php require __DIR__ . '/pool.inc'; JniBridge\Tests\Fpm\Pool::skipIfAbsent(); ?>
--FILE--
<?php

use JniBridge\Tests\Fpm\Pool;

require __DIR__ . '/pool.inc';

/** Prints what FPM says of a preload script, and then two requests' answers. */
function show_preloaded(string $name, string $preload, string $request): void
{
    echo "-- $name\n";
    $file = write_file(temporary_folder() . '/preload.php', "<?php $preload");
    try {
        $pool = new Pool(['opcache.preload' => $file, 'opcache.protect_memory' => 1]);
    } catch (RuntimeException $failure) {
        echo preg_replace('/\n+/', "\n", $failure->getMessage());
        return;
    }
    $answers = $pool->run($request) . ' ' . $pool->run($request);
    $pool->stop();
    echo preg_replace('/^\n/m', '', implode($pool->complaints())), $answers, "\n";
}

$load = sprintf('jnibridge_load_library("lz4-java", ["%s", "%s"]);', debian_jar('lz4-java'), fixture_classes('fpm'));
$heir = var_export(write_file(temporary_folder() . '/heir.php', '<?php
    class Basket extends Java\java\util\ArrayList {}
    class Ring implements Jni\shapes\Shape { public function perimeter(): int { return 5; } }
    function anonymous() { return new class ([1, 2]) extends Java\java\util\ArrayList {}; }'), true);

show_preloaded('mentions', '
    use Java\java\lang\Integer;
    use Java\java\time\DayOfWeek;
    use Java\java\util\{ArrayList, List_};
    class Diary {
        const LONGEST = Integer::MAX_VALUE;
        const DAY = DayOfWeek::FRIDAY;
        public static $day = DayOfWeek::SUNDAY;
        public DayOfWeek $first = DayOfWeek::MONDAY;
        public function __construct(public List_ $days = new ArrayList()) {}
    }
    function diary(): List_ { return new ArrayList([Diary::LONGEST, Diary::DAY, Diary::$day, (new Diary())->first]); }',
    'echo diary();',
);
show_preloaded('an heir, compiled', "opcache_compile_file($heir);", "$load
    echo anonymous(), json_encode(class_exists('Basket', false));
    require $heir;
    echo new Basket([3]), (new Ring())->fence(2);");
show_preloaded('an heir, required', "require $heir;", '');
show_preloaded('hosted calls', $load . '
    $square = jnibridge_class("shapes.Square")->new(2);
    try {
        jnibridge_class("shapes.Square")->new(-1);
    } catch (JniBridge\JavaException $refusal) {
        echo $square->perimeter(), " ", $square::class, " ", $refusal::class, " ", $refusal->javaClass, "\n";
    }
    try {
        Jni\shapes\Square::around(1);
    } catch (JniBridge\LinkError $refusal) {
        echo json_encode(class_exists(Jni\shapes\Square::class)), " ", $refusal->getMessage(), "\n";
    }', $load . '
    echo json_encode(preg_grep("/^(Java|Jni)\\\\\\\\/", [...get_declared_classes(), ...get_declared_interfaces()]));
    echo jnibridge_class("shapes.Square")->new(3)::class, Jni\shapes\Square::CORNERS;');
?>
--EXPECTF--
-- mentions
[2147483647, FRIDAY, SUNDAY, MONDAY] [2147483647, FRIDAY, SUNDAY, MONDAY]
-- an heir, compiled
Warning: Can't preload unlinked class Basket: Unknown parent Java\java\util\ArrayList in %s on line 2
Warning: Can't preload unlinked class Ring: Unknown interface Jni\shapes\Shape in %s on line 3
Warning: Can't preload unlinked class %s@anonymous: Unknown parent Java\java\util\ArrayList in %s on line 4
[1, 2]false[3]10 [1, 2]false[3]10
-- an heir, required
FPM did not start:
Fatal error: Uncaught JniBridge\LinkError: Java\java\util\ArrayList cannot be used during preloading, since each request declares Java's classes in %s:2
%A
-- hosted calls
8 JniBridge\JavaInstance JniBridge\JavaException shapes.BadSide
false Jni\shapes\Square cannot be used during preloading, since each request declares Java's classes
[]Jni\shapes\Square4 []Jni\shapes\Square4
