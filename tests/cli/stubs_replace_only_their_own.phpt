--TEST--
The stubs command removes its stale files, and never touches a user's
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$folder = temporary_folder();
$stubs = function (string ...$words) use ($folder): void {
    $words = ['stubs', '-o', '.', '--runtime=jvm', '--classpath', fixture_classes('cli'), ...$words];
    $result = run_command($words, folder: $folder, settings: ['jnibridge.enable' => 0]);
    echo strstr($result['errors'], 'jnibridge stubs:'), "exit {$result['status']}: ";
    echo implode(' ', array_map('basename', glob("$folder/classes/*"))), "\n";
};

write_file("$folder/classes/Mine.php", '<?php');
$stubs('shop.*');
$stubs('shop/Till');
$stubs('shop.Baskt');

write_file("$folder/.phpstorm.meta.php", 'mine');
$stubs('shop.Basket');
echo file_get_contents("$folder/.phpstorm.meta.php"), "\n";

write_file("$folder/broken/a/B.class", "\xCA\xFE\xBA\xBE");
$stubs('broken');
?>
--EXPECTF--
exit 0: Java.shop.Basket.php Java.shop.Basket_Full.php Java.shop.Basket_Item.php Java.shop.Basket_List.php Java.shop.Basket_Size.php Java.shop.Till.php Mine.php
exit 0: Java.shop.Till.php Mine.php
jnibridge stubs: no file, class or package shop.Baskt; did you mean shop.Basket?
exit 1: Java.shop.Till.php Mine.php
jnibridge stubs: ./.phpstorm.meta.php is not one of the stubs; choose another --output
exit 1: Java.shop.Till.php Mine.php
mine
jnibridge stubs: a.B: %s
exit 1: Java.shop.Till.php Mine.php
