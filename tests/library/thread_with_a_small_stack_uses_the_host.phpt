--TEST--
A thread with 128 kB of stack, as musl gives by default, runs the JDK's bytecode and survives endless recursion
--SKIPIF--
<?php getenv('SKIP_ASAN') && die('skip not under the sanitizers, which make every frame larger'); ?>
--FILE--
<?php
require __DIR__ . '/shipping.inc';

$library = compile_library(temporary_folder() . '/libsmall.so', <<<'C'
    #include <pthread.h>
    #include <stdio.h>

    static JavaVM *vm;
    static pthread_t thread;

    static void *work(void *unused)
    {
        JNIEnv *env;
        (*vm)->AttachCurrentThread(vm, (void **) &env, NULL);

        jclass integer = (*env)->FindClass(env, "java/lang/Integer");
        jmethodID parse = (*env)->GetStaticMethodID(env, integer, "parseInt", "(Ljava/lang/String;I)I");
        printf("%d\n", (*env)->CallStaticIntMethod(env, integer, parse, (*env)->NewStringUTF(env, "ff"), 16));

        jclass loader = (*env)->FindClass(env, "shipped/Loader");
        (*env)->CallStaticIntMethod(env, loader, (*env)->GetStaticMethodID(env, loader, "answer", "()I"));
        jthrowable thrown = (*env)->ExceptionOccurred(env);
        (*env)->ExceptionClear(env);
        printf("%d\n", (*env)->IsInstanceOf(env, thrown, (*env)->FindClass(env, "java/lang/StackOverflowError")));

        fflush(stdout);
        (*vm)->DetachCurrentThread(vm);
        return NULL;
    }

    JNIEXPORT jint Java_shipped_Loader_answer(JNIEnv *env, jclass class)
    {
        pthread_attr_t attributes;

        if (vm) {
            return (*env)->CallStaticIntMethod(env, class, (*env)->GetStaticMethodID(env, class, "answer", "()I"));
        }
        (*env)->GetJavaVM(env, &vm);
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, 128 * 1024);
        return pthread_create(&thread, &attributes, work, NULL) || pthread_join(thread, NULL);
    }
    C);
echo answer_of('hosted', $library), "\n";
?>
--EXPECT--
255
1
0
