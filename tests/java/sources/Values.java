package sample.values;

import static java.lang.Long.MAX_VALUE;

interface Inherited {
    int BASE = 100;
}

final class Values implements Inherited {
    static final int HEX = 0xFFFF_FFFF, OCTAL = 0_17, BINARY = 0b1010, SMALLEST = -2147483648;
    static final long WIDE = 0x7fff_ffff_ffff_ffffL, NARROWEST = -9223372036854775808L, WIDENED = 1 << 31;
    static final float FLOAT = 1.1f, HEX_FLOAT = 0x1.8p1f, FROM_INT = 16777217, TINY = 1e-45f, THIRD = 1f / 3;
    static final double DOUBLE = .5e-3, WHOLE = 1., SUFFIXED = 2d, HEX_DOUBLE = 0x.1P-1022, FROM_FLOAT = 0.1f;
    static final double INFINITE = -1.0 / 0, REMAINDER = -7.5 % 2, NEGATIVE_ZERO = -0.0, UNDEFINED = 0.0 / 0;
    static final char LETTER = 'a' + 1, QUOTE = '\'', OCTAL_CHARACTER = '\377', ESCAPED = '\u20ac', ACCENT = 'é';
    static final byte BYTE = (byte) 0x80;
    static final short SHORT = (short) 1e10;
    static final boolean LOGIC = !false && 1 < 2 | 2.0 >= 3 ^ 'a' == 97, SAME = "a" + 1 == "a1";

    static final int PRECEDENCE = 1 + 2 * 3 - 4 / 2 << 1 & 0xff | 256 ^ ~-3 % 2;
    static final int SHIFTS = (-8 >> 1) + (-8 >>> 28) + (1 << 33L), OVERFLOW = Integer.MIN_VALUE / -1;
    static final long SATURATED = (long) 1e30, IMPORTED = MAX_VALUE - 1, UNSIGNED = -1L >>> 1;
    static final int FORWARD = Values.LATER + BASE + Constants.Helper.DEEP, LATER = 5, CHOSEN = LOGIC ? 1 : 2;
    static final double TURN = 2 * java.lang.Math.PI;
    static final int FROM_JDK = java.sql.Types.BLOB + java.util.GregorianCalendar.DECEMBER + Byte.MIN_VALUE;
    static final String JDK_TEXT = java.util.jar.JarFile.MANIFEST_NAME + Character.MAX_VALUE + Float.MAX_VALUE;

    static final String TEXT = "tab\t\"quoted\" \\u0041 \u0041 \0 \101\s é 😀 \ud83d\ude00";
    static final String JOINED = 1 + 2 + "x" + 1 + 2 + 'c' + true + 1L + (char) 65 + (String) "y" + (true ? 'a' : 0);
    static final String REALS = "" + 1.0 + " " + 1e7 + " " + 1234567.0 + " " + 0.001 + " " + 1e-4 + " " + 0.1f + " "
            + -0.0 + " " + 100f + " " + 12.75 + " " + Double.MAX_VALUE + " " + Double.MIN_VALUE + " " + Float.NaN;
    static final String BLOCK = """
            first   
              indented \
            joined\s

            "quoted" \"""
          """;

    static final int CALLED = "abc".length(), DIVIDED = 1 / 0, BOXED = Integer.valueOf(1);
    static final Object OBJECT = "not a constant";
    static int VARIABLE = 3;
}
