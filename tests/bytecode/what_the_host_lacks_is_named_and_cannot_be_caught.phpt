--TEST--
A JDK member that the host lacks is a LinkError that Java cannot catch, and a closure can supply it
--FILE--
<?php
require __DIR__ . '/half.inc';

$partial = half('Partial');
echo thrown(fn () => $partial->sizeOrZero('a'))->getMessage(), "\n";
show($partial->cleanedUp, $partial->twice());
show(thrown(fn () => half('Relay')->runLocked(false))::class, half('Relay')->isLocked());
show_cause(fn () => $partial->sizeFromFinally());
show_cause(fn () => $partial->countDays());
show_cause(fn () => jnibridge_class('java.lang.System')->exit(1));
show_cause(fn () => jnibridge_class('java.time.Duration')->ZERO);

ini_set('error_log', $log = temporary_folder() . '/log');
show_cause(fn () => $partial->sizeThroughNativeCode());
show(substr_count(file_get_contents($log), 'jnibridge: The host lacks java.io.File.length()J'));

jnibridge_register_natives('java.io.File', ['length' => fn ($file) => strlen($file->getName())]);
show($partial->sizeOrZero('folder/four'));
?>
--EXPECTF--
The host lacks java.io.File.length()J, which half.Partial.sizeOrZero(Ljava/lang/String;)J needs. Supply a closure with jnibridge_register_natives('java.io.File', ['length()J' => function ($self) { ... }]), or run the library on a JVM, with jnibridge_jvm_start()
true 84
"JniBridge\\LinkError" false
JniBridge\LinkError: The host lacks java.io.File.length()J, which half.Partial.sizeFromFinally()J needs
JniBridge\LinkError: The host lacks the constants of java.time.DayOfWeek, which half.Partial.countDays()I needs for %s
JniBridge\LinkError: The host lacks java.lang.Runtime.exit(I)V, which java.lang.System.exit(I)V needs
JniBridge\LinkError: java.time.Duration has no static field ZERO: the host lacks the code of this class of the JDK. Use a JVM, with jnibridge_jvm_start()
JniBridge\LinkError: The host lacks java.io.File.length()J, which half.Partial.lambda$%s needs
1
4
