--TEST--
bin/jnibridge inline reports as text or JSON, and checks its command line
--EXTENSIONS--
zlib
--FILE--
<?php
require __DIR__ . '/inliner.inc';

$folder = temporary_folder();
$original = file_get_contents(write_file("$folder/in.jar", zip_bytes(sample_classes())));
write_file("$folder/2024", zip_bytes(['a.txt' => 'a']));
write_file("$folder/lib/signed.jar", zip_bytes(['META-INF/A.SF' => '']));

show_command(['inline', 'in.jar', '-o', 'out.jar', '--keep', '*Joiner#separator', '--keep', 'typo'], folder: $folder);
$result = run_command(['inline', 'in.jar', '--dry-run', '--json', '--classpath', 'lib/*'], folder: $folder);
$report = json_decode($result['output'], true);
echo implode(' ', array_keys($report)), "\n";
echo json_encode([$report['accessors'], $report['files'][0]['size_after']]), "\n";
var_dump(file_get_contents("$folder/in.jar") === $original);

run_command(['inline', 'in.jar', '2024', '-o', 'all'], folder: $folder);
run_command(['inline', '--in-place', 'in.jar'], folder: $folder);
echo implode(' ', array_keys(folder_contents("$folder/all"))), "\n";
var_dump(file_get_contents("$folder/in.jar") === file_get_contents("$folder/all/in.jar"));

show_command(['inline', 'in.jar'], folder: $folder);
show_command(['inline', 'in.jar', '-o', '-'], folder: $folder);
show_command(['inline', 'nowhere.jar', '-o', 'out.jar'], folder: $folder);

$stages = [];
$progress = function ($stage, $done, $total) use (&$stages) {
    $stages[$stage] = $done === $total;
};
jnibridge_inline_accessors(["$folder/in.jar" => "$folder/out.jar"], progress: $progress);
echo json_encode($stages), "\n";
?>
--EXPECTF--
Kept, because the pattern *Joiner#separator matches it:
  com.google.common.base.Joiner.access$100(Lcom/google/common/base/Joiner;)Ljava/lang/String;

                        Before  After
Accessors%w5%w1
Synthetic constructors%w3%w0
Methods%w120%w113
Classes%w21%w21
Bytes of classes%w48257%w46671

%s/out.jar: 8 classes changed; %d bytes before, %d after
! jnibridge inline: --keep 'typo' matches no accessor
exit 0
accessors constructors methods classes bytes call_sites files removed removed_classes widened kept unmatched_patterns
[{"before":5,"after":0},null]
bool(true)
2024 in.jar
bool(true)
! jnibridge inline: give either -o PATH or --in-place
! Try 'jnibridge inline --help'.
exit 2
! jnibridge inline: each input and output is the path of a file or folder
! Try 'jnibridge inline --help'.
exit 2
! jnibridge inline: Cannot read %s/nowhere.jar: No such file or directory
exit 1
{"reading":true,"rewriting":true,"checking":true,"writing":true}
