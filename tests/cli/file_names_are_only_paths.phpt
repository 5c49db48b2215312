--TEST--
A file name is a local path whatever it looks like, and a bad one gives the cause
--FILE--
<?php
require __DIR__ . '/../support/command.inc';

$folder = temporary_folder();
foreach (['café au lait.php', '-x.php', 'data:,text'] as $name) {
    write_file("$folder/$name", 'file');
    show_command(['tokens', '--', $name], folder: $folder);
}
foreach (['missing.php', '.', 'php://memory'] as $name) {
    show_command(['tokens', $name], folder: $folder);
}
?>
--EXPECT--
    1  T_INLINE_HTML               "file"
exit 0
    1  T_INLINE_HTML               "file"
exit 0
    1  T_INLINE_HTML               "file"
exit 0
! jnibridge tokens: cannot read missing.php: No such file or directory
exit 1
! jnibridge tokens: cannot read .: Is a directory
exit 1
! jnibridge tokens: cannot read php://memory: No such file or directory
exit 1
