<?php

declare(strict_types=1);

use JniBridge\FormatException;
use JniBridge\Fuzz\Target;
use JniBridge\LinkError;

const JAVA_SOURCE = <<<'JAVA'
    package fuzz.source;
    import java.util.*;
    import static java.util.Map.Entry;
    /** Doc. */ @Deprecated(since = "1") public sealed class A<T extends Number & Comparable<? super T>> permits A.B {
        static final int I = 1 << 4 | 0x0F, J = -(I + 'c') / 2;
        static final String S = "a\u00e9\n" + 1.5f + """
            text""";
        private long[] sizes[] = {{1L}, {}};
        static { System.loadLibrary("a"); }
        native <U> U[] f(final List<? extends U> list, T t, int... rest) throws java.io.IOException;
        final class B extends A<Integer> { B(@Deprecated int x) {} }
        enum E implements Runnable { X(1) { }, Y; E(int... v) {} public void run() {} }
        record R(int x, String... y) { R {} }
        @interface N { int value() default 1; }
        interface F { double D = 1e-3; default Entry<String, B> g() { return null; } }
    }
    JAVA;

const JAVAP_OUTPUT = <<<'JAVAP'
    Compiled from "C.java"
    public final class fuzz.javap.C$D<T> extends java.lang.Exception implements java.lang.Comparable<T> {
      private static final int N = 3;
      fuzz.javap.C$D(long);
      public static native byte[] f(java.util.List<? extends T>, int...) throws java.io.IOException;
        descriptor: (Ljava/util/List;[I)[B
      static {};
    }
    JAVAP;

/** Declared classes last for the process, so most inputs that parse end in a conflict with an earlier one. */
return new Target(
    fn () => [JAVA_SOURCE, JAVAP_OUTPUT, "\u{FEFF}class Small {\r\n  // caf\xE9\r\n  native int f(int a);\r\n}"],
    jnibridge_declare(...),
    [FormatException::class, LinkError::class],
);
