--TEST--
Reading a damaged header never crashes
--FILE--
<?php
require __DIR__ . '/binaries.inc';

// Each is for another system and says so in bytes that stay intact, so that none reaches the loader.
$path = temporary_folder() . '/damaged';
$samples = [for_riscv(marked_library()), for_macos() . str_repeat("\1", 64), for_windows()];
$samples[] = pack('N7', 0xcafebabe, 1, 0x100000c, 0, 28, 32, 0) . for_macos();
$refused = 0;
mt_srand(1);
for ($i = 0; $i < 2000; $i++) {
    $bytes = $samples[$i % 2 ? 0 : mt_rand(1, 3)];
    for ($changes = mt_rand(1, 8); $changes > 0; $changes--) {
        $offset = mt_rand(20, min(strlen($bytes) - 1, mt_rand(0, 1) ? 700 : 13000));
        $bytes[$offset] = chr([0, 255, mt_rand(0, 255)][$i % 3]);
    }
    write_file($path, $i % 5 ? $bytes : substr($bytes, 0, mt_rand(0, strlen($bytes))));
    $refused += thrown(fn () => jnibridge_load_library($path)) instanceof JniBridge\LinkError;
}
echo $refused;
?>
--EXPECT--
2000
