--TEST--
A hosted class that is declared later completes its PHP class
--FILE--
<?php
require __DIR__ . '/classes.inc';

jnibridge_load_library(fixture_library('relay'));
$early = jnibridge_alloc(Jni\bridge\Relay::class);
show(defined('Jni\bridge\Relay::LIMIT'), $early instanceof Jni\java\lang\Cloneable);

jnibridge_declare('
    package bridge;
    class Base { static final String NAME = "base"; }
    class Relay extends Base implements Cloneable {
        static final int LIMIT = 7;
        static native int add(int left, int right);
    }
    class Twin {}
    class TWIN {}');
show(Jni\bridge\Relay::LIMIT, Jni\bridge\Relay::NAME, Jni\bridge\Relay::add(1, 2));
show($early instanceof Jni\java\lang\Cloneable, $early instanceof Jni\bridge\Base, jnibridge_jvm_info());
show_thrown(fn () => new Jni\bridge\Twin());
?>
--EXPECT--
false false
7 "base" 3
true true null
JniBridge\LinkError: Jni\bridge\Twin could mean more than one Java class, as PHP ignores case and has _ for $; name one as jnibridge_class('bridge.Twin')
