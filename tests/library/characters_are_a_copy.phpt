--TEST--
Writing to the characters that JNI hands out leaves the string as it was
--FILE--
<?php
require __DIR__ . '/shipping.inc';

jnibridge_declare('class Spoiler {
    static native boolean utf(String text, boolean ask);
    static native boolean chars(String text, boolean ask);
    static native boolean critical(String text, boolean ask);
    static native String returned(String text);
    static native int many(String text);
}');
jnibridge_load_library(compile_library(temporary_folder() . '/libspoiler.so', <<<'C'
    #define SPOILER(name, type, Form) \
        JNIEXPORT jboolean Java_Spoiler_##name(JNIEnv *env, jclass class, jstring text, jboolean ask) \
        { \
            jboolean is_copy = !ask; \
            type *characters = (type *) (*env)->GetString##Form(env, text, ask ? &is_copy : NULL); \
            characters[0] = '!'; \
            (*env)->ReleaseString##Form(env, text, characters); \
            characters = (type *) (*env)->GetString##Form(env, text, NULL); \
            jboolean is_intact = characters[0] == 'x'; \
            (*env)->ReleaseString##Form(env, text, characters); \
            return is_copy && is_intact; \
        }
    SPOILER(utf, char, UTFChars)
    SPOILER(chars, jchar, Chars)
    SPOILER(critical, jchar, Critical)

    JNIEXPORT jstring Java_Spoiler_returned(JNIEnv *env, jclass class, jstring text)
    {
        char *characters = (char *) (*env)->GetStringUTFChars(env, text, NULL);
        characters[1] = '\0';
        (*env)->ReleaseStringUTFChars(env, text, characters);
        return text;
    }

    JNIEXPORT jint Java_Spoiler_many(JNIEnv *env, jclass class, jstring text)
    {
        char *copies[100];
        jint intact = 0;
        for (int i = 0; i < 100; i++) {
            copies[i] = (char *) (*env)->GetStringUTFChars(env, text, NULL);
            copies[i][0] = (char) i;
        }
        for (int i = 0; i < 100; i++) {
            intact += copies[i][0] == i && copies[i][1] == ',';
            (*env)->ReleaseStringUTFChars(env, text, copies[i]);
        }
        return intact;
    }
    C));
$spoiler = jnibridge_class('Spoiler');

foreach (['utf', 'chars', 'critical'] as $form) {
    $intact = true;
    foreach (['x,y', 'xé😀', ...array_map(fn ($length) => str_repeat('x', $length), [1023, 2047, 2048, 100_000])] as $text) {
        $kept = jnibridge_class('java.lang.String')->new($text);
        $intact = $intact && $spoiler->$form($text, true) && $spoiler->$form($kept, true) && $spoiler->$form($kept, false);
        $intact = $intact && (string) $kept === $text;
    }
    echo "$form: ", json_encode($intact), "\n";
}
echo $spoiler->returned('x,y'), ' ', $spoiler->many('x,y'), ' ', $spoiler->many('x,y'), "\n";
?>
--EXPECT--
utf: true
chars: true
critical: true
x,y 100 100
