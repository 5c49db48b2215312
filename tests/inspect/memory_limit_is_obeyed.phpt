--TEST--
Compiling obeys memory_limit, and the script goes on
--SKIPIF--
<?php if (getenv('SKIP_ASAN')) die('skip not under the sanitizers'); ?>
--INI--
memory_limit=16M
--FILE--
<?php
$large = '<?php ' . str_repeat('$a = f($b, [1, $c]);', 100000);
echo jnibridge_lint($large)[0]['message'], "\n";
$doubling = implode(array_map(fn ($i) => "const C$i = self::C" . $i - 1 . ' . self::C' . $i - 1 . ';', range(1, 60)));
echo jnibridge_lint("<?php class A { const C0 = 'a'; $doubling }")[0]['message'], "\n";
echo count(jnibridge_lint('<?php echo 1;')), "\n";

// The heap may be full to the last page, and even ini_set() allocates.
$room = str_repeat(' ', 256 * 1024);
register_shutdown_function(function () use (&$room) {
    $room = null;
    ini_set('memory_limit', '1G');
    echo count(jnibridge_opcodes('<?php echo 1;')), "\n";
});
// This compiles within the limit, but its result does not fit.
jnibridge_opcodes('<?php ' . str_repeat('$a = f($b, [1, $c]);', 9000));
?>
--EXPECTF--
Compiling needs more than the memory_limit of 16777216 bytes
Compiling needs more than the memory_limit of 16777216 bytes
0

Fatal error: Allowed memory size of 16777216 bytes exhausted%A
1
