package jnibridge;

/** The tags of the stream that src/bridge/convert/bulk.h describes. */
final class BulkTags {
    static final char NULL = 0;
    static final char FALSE = 1;
    static final char TRUE = 2;
    static final char INT = 3;
    static final char LONG = 4;
    static final char DOUBLE = 5;
    static final char STRING = 6;
    static final char OBJECT = 7;
    static final char LIST = 8;
    static final char MAP = 9;
    static final char TABLE = 10;
    static final char END = 11;
    static final char MORE = 12;
    static final char BYTES = 13;
    static final char PIECES = 14;

    private BulkTags() {
    }
}
