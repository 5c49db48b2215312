--TEST--
The lint command searches folders, and fails on the chosen severity
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$folder = temporary_folder();
write_file("$folder/good/é b.php", '<?php function f() {}');
write_file("$folder/good/same.PHP", '<?php function f() {}');
write_file("$folder/good/.git/hidden.php", '<?php (');
write_file("$folder/good/page.phtml", '<?php break;');
symlink("$folder/good", "$folder/good/loop");
write_file("$folder/mild/warns.php", "<?php\nuse Foo;");
write_file("$folder/old/old.php", "<?php\necho \"\${a}\";");
write_file("$folder/bad/\e[2J.php", "<?php\r\n\r\nf(;");
write_file("$folder/bad/marked.php", "\u{FEFF}<?php declare(strict_types=1);");
$show = fn (string ...$arguments) => show_command(['lint', ...$arguments], '<?php break;', $folder);

$show('good/');
$show('--extension', '.phtml', 'good');
$show('mild', 'old');
$show('--fail-on', 'warning', 'old');
$show('--fail-on', 'warning', 'mild');
$show('--fail-on', 'deprecation', 'old');
$show('bad');
$show('--json', '-');
$show('missing.php', 'good');
?>
--EXPECT--
2 files checked: no findings
exit 0
good/page.phtml:1: error: 'break' not in the 'loop' or 'switch' context
      1 | <?php break;
1 file checked: 1 error
exit 1
mild/warns.php:2: warning: The use statement with non-compound name 'Foo' has no effect
      2 | use Foo;
old/old.php:2: deprecation: Using ${var} in strings is deprecated, use {$var} instead
      2 | echo "${a}";
2 files checked: 1 warning, 1 deprecation
exit 0
old/old.php:2: deprecation: Using ${var} in strings is deprecated, use {$var} instead
      2 | echo "${a}";
1 file checked: 1 deprecation
exit 0
mild/warns.php:2: warning: The use statement with non-compound name 'Foo' has no effect
      2 | use Foo;
1 file checked: 1 warning
exit 1
old/old.php:2: deprecation: Using ${var} in strings is deprecated, use {$var} instead
      2 | echo "${a}";
1 file checked: 1 deprecation
exit 1
bad/\e[2J.php:3:3: error: syntax error, unexpected token ";"
      1 | <?php
      3 | f(;
        |   ^
bad/marked.php:1: error: strict_types declaration must be the very first statement in the script (the file starts with a byte order mark, which PHP prints)
      1 | \xEF\xBB\xBF<?php declare(strict_types=1);
2 files checked: 2 errors
exit 1
{"files":1,"findings":[{"file":"standard input","severity":"error","line":1,"message":"'break' not in the 'loop' or 'switch' context","column":null,"start":null,"end":null}]}
exit 1
2 files checked: no findings
! cannot read missing.php: No such file or directory
exit 1
