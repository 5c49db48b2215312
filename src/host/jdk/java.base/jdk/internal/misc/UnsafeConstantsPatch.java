package jdk.internal.misc;

/** A JVM sets these after the JDK's initialiser has run. */
final class UnsafeConstantsPatch {
    static int ADDRESS_SIZE0 = 8;
    static int PAGE_SIZE = 4096;
    static boolean BIG_ENDIAN = false;
    static boolean UNALIGNED_ACCESS = true;
    static int DATA_CACHE_LINE_FLUSH_SIZE = 0;
}
