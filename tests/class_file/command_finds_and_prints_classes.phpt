--TEST--
bin/jnibridge class takes files, standard input, folders and names, and shows JNI symbols
--FILE--
<?php
require __DIR__ . '/../support/command.inc';
require __DIR__ . '/assembler.inc';

$classes = fixture_classes('class_file');
$text = run_command(['class', '--no-code', '--classpath', $classes, 'sample.Sample'])['output'];
echo implode("\n", preg_grep('/native|JNI/', explode("\n", $text))), "\n";

show_command(['class', '-'], class_bytes(name: "Esc\ec"));
$json = json_decode(run_command(['class', '--json', $classes])['output'], true);
echo implode(' ', array_column($json, 'name')), "\n";

show_command(['class', '--json', temporary_folder()]);
show_command(['class', '--classpath', $classes, 'sample.Smaple']);
show_command(['class', 'sample.Sample']);
show_command(['class', '-'], 'text');
?>
--EXPECT--
  static native int add(int, int);
    // JNI symbol: Java_sample_Sample_add__II
  static native int add(java.lang.String[]);
    // JNI symbol: Java_sample_Sample_add___3Ljava_lang_String_2
  native void über_alles();
    // JNI symbol: Java_sample_Sample__000fcber_1alles
public class Esc\ec {
  static void m();
    Code:
       0: return
}
exit 0
sample.Sample$Inner sample.Sample$OnlyFields sample.Sample
[]
exit 0
! jnibridge class: no class sample.Smaple on the class path; did you mean sample.Sample?
exit 1
! jnibridge class: no such file: sample.Sample; to find a class by its name, give --classpath
exit 1
! jnibridge class: standard input: Bad class file at offset 0: it does not start with CA FE BA BE
exit 1
