package java.nio;

import jdk.internal.misc.Unsafe;

/** Direct memory counts as part of the host's heap, and has no limit or accounts of its own. */
class BitsPatch {
    private static Unsafe UNSAFE = Unsafe.getUnsafe();
    private static int PAGE_SIZE = -1;
    static boolean UNALIGNED = true;

    static void reserveMemory(long size, long capacity) {
    }

    static void unreserveMemory(long size, long capacity) {
    }
}
