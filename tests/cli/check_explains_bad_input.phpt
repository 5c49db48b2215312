--TEST--
The check command explains bad input, and shows a class file's names as text
--FILE--
<?php
require __DIR__ . '/../support/command.inc';
require __DIR__ . '/../survey/survey.inc';

$check = ['check', fixture_library('survey_mill')];
$holding = fn (string $name, string $bytes) => [...$check, '--classpath', dirname(write_file(temporary_folder() . "/$name.class", $bytes))];

show_command($check);
show_command([...$check, '--classpath', temporary_folder() . '/missing.jar']);
show_command([...$check, '--classpath', temporary_folder()]);
show_command([...$check, '--classpath', fixture_classes('survey'), '--only', 'bakery']);
show_command($holding('Short', substr(public_class_bytes('Short', "\xb1"), 0, 40)));
show_command($holding('Odd', public_class_bytes('Odd', "\xfe")));
show_command($holding('Loud', public_class_bytes('Loud', "\xbb\0\x09\x57\xb1", [utf8_constant("\e]0\7\n"), "\7\0\x08"])));
?>
--EXPECTF--
! jnibridge check: give the library's jars with --classpath
! Try 'jnibridge check --help'.
exit 2
! jnibridge check: The class path entry "%s/missing.jar" does not exist
exit 1
! jnibridge check: found no public class with a public method to check
exit 1
! jnibridge check: The class path has no class or package bakery
exit 1
! jnibridge check: %sShort.class%s
exit 1
! jnibridge check: The method Odd.m()V is damaged: %s
exit 1
%s: 0 of 1 public method can be hosted (0.0%)

METHODS  ALWAYS  KIND   LACKED
      1       1  class  \e]0\x07\n

Loud
  m()V
      lacks \e]0\x07\n
exit 1
