public class Boxes extends Show {
    public static void main(String[] arguments) {
        for (int value : new int[] {0, -1, 127, -128, 0x12345678, Integer.MIN_VALUE}) {
            show("int", Integer.toString(value, 36), Integer.toBinaryString(value), Integer.toUnsignedString(value));
            show("bits", Integer.bitCount(value), Integer.numberOfLeadingZeros(value), Integer.reverse(value),
                Integer.numberOfTrailingZeros(value), Integer.reverseBytes(value), Integer.rotateLeft(value, 35));
            long wide = value * 0x100000003L;
            show("long", wide, Long.toHexString(wide), Long.toUnsignedString(wide), Long.hashCode(wide),
                Long.divideUnsigned(wide, 7), Long.highestOneBit(wide), Long.reverseBytes(wide), Long.signum(wide));
            Number boxed = value;
            show("narrowed", boxed.byteValue(), boxed.shortValue(), boxed.doubleValue(), boxed.equals((long) value));
        }
        show("cached", Integer.valueOf(127) == Integer.valueOf(127), Long.valueOf(-128) == Long.valueOf(-128),
            Short.valueOf((short) 5) == Short.valueOf((short) 5), Byte.valueOf((byte) -9) == Byte.valueOf((byte) -9),
            Character.valueOf('a') == Character.valueOf('a'), Boolean.valueOf("TRUE") == Boolean.TRUE);
        show("not cached", Integer.valueOf(128) == Integer.valueOf(128), Double.valueOf(0) == Double.valueOf(0));
        double[] reals = {0, -0.0, 0.1, 1 / 3.0, 1e7, 9999999, 1e-3, 1e-4, Double.MAX_VALUE, Double.MIN_VALUE, 0 / 0.0};
        for (Double real : reals) {
            show("real", real, real.floatValue(), Double.toHexString(real), real.hashCode(), real.longValue(),
                real.compareTo(0.0), real.equals(-0.0), Float.floatToIntBits(real.floatValue()));
        }
        String[] texts = {"+12", "-129", "2147483648", "0x1F", "010", " 1.5e3f ", "0x1.8p1", "NaN", "1_0"};
        for (String text : texts) {
            attempt("byte " + text, () -> Byte.parseByte(text));
            attempt("int", () -> Integer.valueOf(text));
            attempt("decoded", () -> Long.decode(text));
            attempt("double", () -> Double.parseDouble(text));
        }
        message("message", () -> Integer.parseInt("z", 16));
        show("hard cases", Double.doubleToLongBits(Double.parseDouble("2.2250738585072012e-308")),
            Float.parseFloat("1.00000017881393421514957253748434595763683319091796875001"), Double.valueOf("1e999"));
        show("from bits", Double.longBitsToDouble(0x4009_21fb_5444_2d18L), Float.intBitsToFloat(0xff80_0000));
        show("types", Integer.TYPE, Void.TYPE, Character.TYPE == char.class, Boolean.hashCode(true));
        Character letter = 'a';
        Byte small = 127;
        letter++;
        small++;
        show("operators", letter, small, small < 0 ? (Integer) 1 : (Double) 2.0, letter + small);
    }
}
