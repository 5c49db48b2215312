package jnibridge;

/** Puts a frame on the Java stack, for the methods that look at who calls them. */
final class Caller {
    private Caller() {
    }

    static native Object call(long callRecord);
}
