# Inlining alone, with what a library must keep. Leaving out the stack maps, as for Android, is in ProGuard's favour.
-dontobfuscate
-dontwarn
-dontnote
-ignorewarnings
-keepattributes *
-allowaccessmodification
-optimizations method/inlining/*
-keep class ** { !synthetic *; }
-dontpreverify
