--TEST--
The opcodes command shows declarations, the ways through finally, and the dead code that somebody wrote
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$folder = temporary_folder();
write_file("$folder/cart.php", '<?php
declare(strict_types=1);
namespace Shop;
class Cart {
    #[Route("/", name: \Paths::HOME)]
    final public static function &each(?Item $item, #[Secret] int &$n = 1, ...$rest): \Generator {
        static $seen = [];
        yield;
    }
    function __construct(private readonly int $size) {}
    function close() {
        try {
            return function () use ($a, &$b) { throw $a; echo 1; };
        } finally {
            echo 2;
        }
        echo 3;
        echo 4;
    }
}');
$run = fn (string ...$options) => run_command(['opcodes', ...$options, 'cart.php'], folder: $folder)['output'];
$show = fn (string ...$options) => show_command(['opcodes', ...$options, 'cart.php'], folder: $folder);

echo implode("\n", preg_grep('/^(Shop.Cart::[e_]|  \S)/', explode("\n", $run()))), "\n\n";
echo implode("\n", preg_grep('/^  B|implicit/', explode("\n", $run('--flow', '--function', 'close')))), "\n\n";
echo preg_replace('/in \S*closure.*?}:/', 'in {closure}:', $run('--unreachable'));
echo json_encode(json_decode($run('--unreachable', '--json', '--function', 'close'))), "\n";
$show('--unreachable', '--function', 'each');
$show('--unreachable', '--optimize');

$picture = run_program(['dot', '-Tsvg'], $run('--dot', '--function', 'close', '--function', 'each'));
preg_match_all('~>\s*((?:B\d+ \(|if from|static |public )[^<>]*)<~', $picture['output'], $texts);
echo $picture['errors'], implode("\n", $texts[1]), "\n", substr_count($picture['output'], '#fbe3e0'), " red\n";
?>
--EXPECT--
Shop\Cart::each (lines 6-9, generator, strict_types)
  #[Shop\Route("/", name: \Paths::HOME)] final public static function &(?Shop\Item $item, #[Shop\Secret] int &$n = 1, ...$rest): Generator
  static $seen = []
Shop\Cart::__construct (line 10, strict_types)
  public function (private readonly int $size)
  public function ()
  try #0 from 0, finally 7-8
  function () use ($a, &$b)

  B0: to B4, on exception B4
            3  T2 = FAST_CALL ->7, T3 (implicit)
  B1:
  B2: unreachable, implicit, to B4, on exception B4
            5  T2 = FAST_CALL ->7 (implicit)
  B3: unreachable, implicit, to B6
            6  JMP ->9 (implicit)
  B4: to B5
  B5: to B1
            8  FAST_RET T2 (implicit)
  B6: unreachable
           11  RETURN null (implicit)

cart.php:13: in {closure}: return function () use ($a, &$b) { throw $a; echo 1; };
cart.php:17: in Shop\Cart::close: echo 3;
[{"name":"Shop\\Cart::close","line":17,"end_line":18}]
exit 0
! jnibridge opcodes: --unreachable cannot be combined with --optimize
! Try 'jnibridge opcodes --help'.
exit 2
static $seen = []
public function ()
B2 (unreachable, implicit)
B3 (unreachable, implicit)
B6 (unreachable)
if from B0
1 red
