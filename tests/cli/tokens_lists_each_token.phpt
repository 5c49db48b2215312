--TEST--
The tokens command prints a token a line, or JSON
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

show_command(['tokens', '-'], "<?php\necho \"\e[2J é\xFF\"\n;");
show_command(['tokens', '--json', '--no-whitespace', '--parse', '-'], "<?php A::list\n;");
show_command(['tokens', '--parse', '-'], "<?php\n\n)");
?>
--EXPECT--
    1  T_OPEN_TAG                  "<?php\n"
    2  T_ECHO                      "echo"
    2  T_WHITESPACE                " "
    2  T_CONSTANT_ENCAPSED_STRING  "\"\e[2J é\xFF\""
    2  T_WHITESPACE                "\n"
    3  ;                           ";"
exit 0
[{"name":"T_OPEN_TAG","text":"<?php ","line":1,"offset":0},{"name":"T_STRING","text":"A","line":1,"offset":6},{"name":"T_DOUBLE_COLON","text":"::","line":1,"offset":7},{"name":"T_STRING","text":"list","line":1,"offset":9},{"name":";","text":";","line":2,"offset":14}]
exit 0
! jnibridge tokens: standard input:3: Unmatched ')'
exit 1
