--TEST--
lint --php finds each syntax error for that version, and compiles only for the running one
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$running = PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION;
$lint = fn (string $version, string $code) => show_command(['lint', '--php', $version, '-'], $code);

$lint('7.4', "<?php\nf(name: 1);\nf(name: 2);");
$lint('8.0', "<?php\nf(name: 1);");
$lint('7.4', '<?php class Match {} echo $a{0}; break;');
echo run_command(['lint', '--php', '8.5', '-'], '<?php echo $a |> abs(...);')['status'], "\n";
$lint($running, '<?php break;');
$lint($running, "<?php \$a = ;\necho 1, 2 +;");
$lint('8', '');
?>
--EXPECT--
standard input:2:3: error: A named argument needs PHP 8.0 or later
      1 | <?php
      2 | f(name: 1);
        |   ^^^^^
standard input:3:3: error: A named argument needs PHP 8.0 or later
      2 | f(name: 1);
      3 | f(name: 2);
        |   ^^^^^
1 file checked for the syntax of PHP 7.4: 2 errors
exit 1
1 file checked for the syntax of PHP 8.0: no findings
exit 0
1 file checked for the syntax of PHP 7.4: no findings
exit 0
0
standard input:1: error: 'break' not in the 'loop' or 'switch' context
      1 | <?php break;
1 file checked: 1 error
exit 1
standard input:1:12: error: Unexpected ";"; expected an expression
      1 | <?php $a = ;
        |            ^
standard input:2:12: error: Unexpected ";"; expected an expression
      1 | <?php $a = ;
      2 | echo 1, 2 +;
        |            ^
1 file checked: 2 errors
exit 1
! jnibridge lint: --php is one of 7.4, 8.0, 8.1, 8.2, 8.3, 8.4, 8.5, not '8'
! Try 'jnibridge lint --help'.
exit 2
