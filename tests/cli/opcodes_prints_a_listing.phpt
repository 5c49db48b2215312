--TEST--
The opcodes command lists, optimizes, compares and picks functions
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$folder = temporary_folder();
write_file("$folder/é cart.php", str_replace("\n", "\r\n", "<?php
namespace Shop;
class Cart {
    function total(int \$n) {
        \$rate = 2; // caf\xE9
        return \$n > 0 ? \$n * \$rate : [1, 'a' => [2], \"\e\"];
    }
    function safe() {
        try { echo 1; } catch (\\Error) { }
    }
}"));
$show = fn (string ...$options) => show_command(['opcodes', ...$options, 'é cart.php'], folder: $folder);

$show('--function', 'total', '--function', 'Cart::SAFE');
$show('--function', '\Shop\Cart::total', '--optimize', '--flow');
$show('--function', 'total', '--diff');
$show('--function', 'totl');
$show('--diff', '--dot');
show_command(['opcodes', '-'], "\u{FEFF}<?php\nnamespace A;");

$json = fn (string ...$options)
    => json_decode(run_command(['opcodes', '--json', ...$options, '-'], '<?php if (0) echo 1;')['output'], true);
echo json_encode(array_column($json()[0]['opcodes'], 'name')), "\n";
echo json_encode(array_column($json('--diff')[0]['changes'], 'change')), "\n";
?>
--EXPECT--
Shop\Cart::total (lines 4-7)
  public function (int $n)
     4 | function total(int $n) {
            0  $n = RECV #1
     5 | $rate = 2; // caf\xE9
            1  ASSIGN $rate, 2
     6 | return $n > 0 ? $n * $rate : [1, 'a' => [2], "\e"];
            2  T3 = IS_SMALLER 0, $n
            3  JMPZ T3, ->7
            4  T4 = MUL $n, $rate
            5  T5 = QM_ASSIGN T4
            6  JMP ->8 (implicit)
            7  T5 = QM_ASSIGN [0 => 1, "a" => array(1), 1 => "\e"]
            8  RETURN T5
     7 | }
            9  RETURN null (implicit)

Shop\Cart::safe (lines 8-10)
  public function ()
     9 | try { echo 1; } catch (\Error) { }
            0  ECHO 1
            1  JMP ->3 (implicit)
            2  CATCH "Error" (last)
    10 | }
            3  RETURN null (implicit)
  try #0 from 0, catch at 2
exit 0
Shop\Cart::total (lines 4-7, returns int|float|array<int|string|array>)
  public function (int $n)
  B0: to B2 B1
     4 | function total(int $n) {
            0  $n = RECV #1  : int
     6 | return $n > 0 ? $n * $rate : [1, 'a' => [2], "\e"];
            1  T1 = IS_SMALLER 0, $n  : bool
            2  JMPZ T1, ->5
  B1:
            3  T1 = ADD $n, $n  : int<2, max>|float
            4  RETURN T1
  B2:
            5  RETURN [0 => 1, "a" => array(1), 1 => "\e"]
exit 0
Shop\Cart::total (lines 4-7, 10 -> 6 opcodes)
     4 | function total(int $n) {
            0  $n = RECV #1
     5 | $rate = 2; // caf\xE9
-           1  ASSIGN $rate, 2
     6 | return $n > 0 ? $n * $rate : [1, 'a' => [2], "\e"];
            1  T1 = IS_SMALLER 0, $n
            2  JMPZ T1, ->5
-           4  T4 = MUL $n, $rate
-           5  T5 = QM_ASSIGN T4
-           6  JMP ->8 (implicit)
-           7  T5 = QM_ASSIGN [0 => 1, "a" => array(1), 1 => "\e"]
+           3  T1 = ADD $n, $n
            4  RETURN T1
+           5  RETURN [0 => 1, "a" => array(1), 1 => "\e"]
     7 | }
-           9  RETURN null (implicit)
exit 0
! jnibridge opcodes: é cart.php has no function totl; did you mean total?
exit 1
! jnibridge opcodes: --dot cannot be combined with --diff
! Try 'jnibridge opcodes --help'.
exit 2
! jnibridge opcodes: standard input:2: Namespace declaration statement has to be the very first statement or after any declare call in the script (the file starts with a byte order mark, which PHP prints)
exit 1
["JMPZ","ECHO","RETURN"]
["removed","removed","kept"]
