--TEST--
The JDK's libraries find libjvm.so by its name alone, with no LD_LIBRARY_PATH, from PHP and from a shared JVM's program
--FILE--
<?php
require __DIR__ . '/../library/shipping.inc';

// A JDK in name and layout, whose JVM only opens libjava.so, and fails with what that gives.
$home = temporary_folder() . '/a jdk';
$jvm = compile_library("$home/lib/server/libjvm.so", <<<C
    #include <dlfcn.h>
    int JVM_Answer(void) { return -42; }
    jint JNI_CreateJavaVM(JavaVM **vm, void **env, void *arguments)
    {
        void *java = dlopen("$home/lib/libjava.so", RTLD_LAZY);
        return java ? ((int (*)(void)) dlsym(java, "answer"))() : JNI_ERR;
    }
    C, '-Wl,-soname,libjvm.so');
$source = 'int JVM_Answer(void); int answer(void) { return JVM_Answer(); }';
compile_library("$home/lib/libjava.so", $source, $jvm, '-Wl,-rpath,$ORIGIN');

foreach (['embedded' => ['jnibridge.jvm' => 'embedded'], 'shared' => own_jvm_settings()] as $kind => $settings) {
    $settings += ['jnibridge.java_home' => $home, 'jnibridge.jvm_options' => ''];
    echo "$kind: ", run_php('show_thrown(jnibridge_jvm_start(...));', $settings, [], ['LD_LIBRARY_PATH' => null])['output'];
}
?>
--EXPECTF--
embedded: %s JNI_CreateJavaVM returned -42, %s
shared: %s JNI_CreateJavaVM returned -42, %s
