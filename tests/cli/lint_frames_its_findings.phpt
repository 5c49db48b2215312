--TEST--
lint puts carets under a syntax error whatever the line holds, and gives a compiler's finding no column
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$sources = [
    'what is missing is on an earlier line' => "<?php\n\$a = 1\n\n\$total = 2;",
    'tabs and CRLF' => "<?php\r\n\tf(1,\t2\tthree);\r\n",
    'CR' => "<?php\r\rf(;\r",
    'wide and combining' => "<?php f('日本😀e\u{301}' 名前);",
    'byte order mark' => "\u{FEFF}<?php f(;",
    'what a terminal would obey' => "<?php // \e[2J\n'\e]0;\x07\xE9\u{202E}' \x01;",
    'long line' => '<?php ' . str_repeat('語(); ', 100_000) . 'f(1 2);' . str_repeat(' g();', 100_000),
    'long token' => '<?php 1 ' . str_repeat('a', 500) . ';',
    'end of the file' => "<?php\nf(1) +\n",
    'a token of several lines' => "<?php f(1 'a\nb');",
    'compiler' => "<?php\n\tbreak; // " . str_repeat('x', 500),
];
foreach ($sources as $name => $code) {
    echo "-- $name\n", strstr(run_command(['lint', '-'], $code)['output'], '1 file checked', true);
}
show_command(['lint', '--json', '-'], "<?php\nf(1 22);");
?>
--EXPECT--
-- what is missing is on an earlier line
standard input:4:1: error: syntax error, unexpected variable "$total"
      2 | $a = 1
      4 | $total = 2;
        | ^^^^^^
-- tabs and CRLF
standard input:2:9: error: syntax error, unexpected identifier "three", expecting ")"
      1 | <?php
      2 |     f(1,    2    three);
        |                  ^^^^^
-- CR
standard input:3:3: error: syntax error, unexpected token ";"
      1 | <?php
      3 | f(;
        |   ^
-- wide and combining
standard input:1:25: error: syntax error, unexpected identifier "名前", expecting ")"
      1 | <?php f('日本😀é' 名前);
        |                   ^^^^
-- byte order mark
standard input:1:12: error: syntax error, unexpected token ";"
      1 | \xEF\xBB\xBF<?php f(;
        |                     ^
-- what a terminal would obey
standard input:2:13: error: syntax error, unexpected character 0x01
      1 | <?php // \e[2J
      2 | '\e]0;\x07\xE9\xE2\x80\xAE' \x01;
        |                             ^^^^
-- long line
standard input:1:700011: error: syntax error, unexpected integer "2", expecting ")"
      1 | ...(); 語(); 語(); 語(); 語(); 語(); 語(); 語(); 語(); f(1 2); g(); g(); g(); g(); g(); g(); g(); g(...
        |                                                            ^
-- long token
standard input:1:9: error: syntax error, unexpected identifier "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa..."
      1 | <?php 1 aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa...
        |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
-- end of the file
standard input:3:1: error: syntax error, unexpected end of file
      2 | f(1) +
      3 |
        | ^
-- a token of several lines
standard input:2: error: syntax error, unexpected single-quoted string "a", expecting ")"
      1 | <?php f(1 'a
        |           ^^
-- compiler
standard input:2: error: 'break' not in the 'loop' or 'switch' context
      2 |     break; // xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...
{"files":1,"findings":[{"file":"standard input","severity":"error","line":2,"message":"syntax error, unexpected integer \"22\", expecting \")\"","column":5,"start":10,"end":12}]}
exit 1
