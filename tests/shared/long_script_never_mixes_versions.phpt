--TEST--
A script whose JVM has gone after a deploy is told to restart, and never gets old and new code together
--EXTENSIONS--
pcntl
posix
--INI--
jnibridge.jvm=shared
--FILE--
<?php
require __DIR__ . '/shared.inc';
require __DIR__ . '/../library/shipping.inc';

$jar = temporary_folder() . '/app.jar';
foreach (['on the class path' => '', 'in an annex' => 'java("java.lang.Math");'] as $place => $use) {
    write_jar($jar, class_files(['App' => 'old']));
    $worker = new Peer("$use jnibridge_jvm_start(['$jar']); show(java('shipped.App')->VERSION); pause();
        show_thrown(fn () => java('shipped.App')->new());");
    echo "$place: ", $worker->line();
    write_jar($jar, class_files(['App' => 'newer']));
    array_map(kill(...), array_column(jnibridge_jvm_list(), 'pid'));
    echo $worker->finish();
    echo request("$use jnibridge_jvm_start(['$jar']); show(java('shipped.App')->VERSION);");
}
?>
--EXPECTF--
on the class path: "old"
JniBridge\LinkError: %s/app.jar has changed since it was loaded, and the shared JVM that had it has gone; the next request, or run of the script, gets the new code
"newer"
in an annex: "old"
JniBridge\LinkError: %s/app.jar has changed since it was loaded, and the shared JVM that had it has gone; %s
"newer"
