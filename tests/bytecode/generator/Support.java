package support;

import java.util.*;

/** What generated programs share. It compiles for Java 8, and prints the same on every JDK. */
public class Support {
    public interface OfBoolean { boolean apply(boolean value); }
    public interface OfByte { byte apply(byte value); }
    public interface OfShort { short apply(short value); }
    public interface OfChar { char apply(char value); }
    public interface OfInt { int apply(int value); }
    public interface OfLong { long apply(long value); }
    public interface OfFloat { float apply(float value); }
    public interface OfDouble { double apply(double value); }
    public interface OfString { String apply(String value); }
    public interface Marker {}

    public enum Color {
        RED, GREEN { @Override public int weigh(int amount) { return -super.weigh(amount); } }, BLUE, BLACK;

        public int weigh(int amount) { return amount * ordinal() + name().length(); }
    }

    public static class Failure extends RuntimeException {}

    public static class Resource implements AutoCloseable {
        private final int number;

        Resource(int number) { this.number = number; }

        @Override public void close() {
            show("closed", number);
            if (number % 5 == 1) throw failure(number);
        }
    }

    /** A place of each kind for each type. */
    public static class State {
        public boolean fieldBoolean = true;
        public volatile boolean volatileBoolean = false;
        public Boolean boxBoolean = fieldBoolean;
        public boolean[] arrayBoolean = {true, false, false, true};
        public boolean[][] gridBoolean = {arrayBoolean, arrayBoolean.clone(), arrayBoolean.clone(),
            arrayBoolean.clone()};
        public boolean swapBoolean(boolean value) { boolean old = fieldBoolean; fieldBoolean = value; return old; }

        public byte fieldByte = 1;
        public volatile byte volatileByte = -128;
        public Byte boxByte = fieldByte;
        public byte[] arrayByte = {1, -128, -128, 1};
        public byte[][] gridByte = {arrayByte, arrayByte.clone(), arrayByte.clone(), arrayByte.clone()};
        public byte swapByte(byte value) { byte old = fieldByte; fieldByte = value; return old; }

        public short fieldShort = 2;
        public volatile short volatileShort = -300;
        public Short boxShort = fieldShort;
        public short[] arrayShort = {2, -300, -300, 2};
        public short[][] gridShort = {arrayShort, arrayShort.clone(), arrayShort.clone(), arrayShort.clone()};
        public short swapShort(short value) { short old = fieldShort; fieldShort = value; return old; }

        public char fieldChar = 'c';
        public volatile char volatileChar = '\uffff';
        public Character boxChar = fieldChar;
        public char[] arrayChar = {'c', '\uffff', '\uffff', 'c'};
        public char[][] gridChar = {arrayChar, arrayChar.clone(), arrayChar.clone(), arrayChar.clone()};
        public char swapChar(char value) { char old = fieldChar; fieldChar = value; return old; }

        public int fieldInt = 3;
        public volatile int volatileInt = -70000;
        public Integer boxInt = fieldInt;
        public int[] arrayInt = {3, -70000, -70000, 3};
        public int[][] gridInt = {arrayInt, arrayInt.clone(), arrayInt.clone(), arrayInt.clone()};
        public int swapInt(int value) { int old = fieldInt; fieldInt = value; return old; }

        public long fieldLong = 4L;
        public volatile long volatileLong = 1L << 40;
        public Long boxLong = fieldLong;
        public long[] arrayLong = {4L, 1L << 40, 1L << 40, 4L};
        public long[][] gridLong = {arrayLong, arrayLong.clone(), arrayLong.clone(), arrayLong.clone()};
        public long swapLong(long value) { long old = fieldLong; fieldLong = value; return old; }

        public float fieldFloat = 1.5f;
        public volatile float volatileFloat = -0.1f;
        public Float boxFloat = fieldFloat;
        public float[] arrayFloat = {1.5f, -0.1f, -0.1f, 1.5f};
        public float[][] gridFloat = {arrayFloat, arrayFloat.clone(), arrayFloat.clone(), arrayFloat.clone()};
        public float swapFloat(float value) { float old = fieldFloat; fieldFloat = value; return old; }

        public double fieldDouble = 2.5;
        public volatile double volatileDouble = 1e10;
        public Double boxDouble = fieldDouble;
        public double[] arrayDouble = {2.5, 1e10, 1e10, 2.5};
        public double[][] gridDouble = {arrayDouble, arrayDouble.clone(), arrayDouble.clone(), arrayDouble.clone()};
        public double swapDouble(double value) { double old = fieldDouble; fieldDouble = value; return old; }

        public String fieldString = "x";
        public volatile String volatileString = "y";
        public String boxString = fieldString;
        public String[] arrayString = {"x", "y", "y", "x"};
        public String[][] gridString = {arrayString, arrayString.clone(), arrayString.clone(), arrayString.clone()};
        public String swapString(String value) { String old = fieldString; fieldString = value; return old; }

        void print() {
            show("boolean", fieldBoolean, volatileBoolean, boxBoolean, Arrays.deepHashCode(gridBoolean));
            show("byte", fieldByte, volatileByte, boxByte, Arrays.deepHashCode(gridByte));
            show("short", fieldShort, volatileShort, boxShort, Arrays.deepHashCode(gridShort));
            show("char", fieldChar, volatileChar, boxChar, Arrays.deepHashCode(gridChar));
            show("int", fieldInt, volatileInt, boxInt, Arrays.deepHashCode(gridInt));
            show("long", fieldLong, volatileLong, boxLong, Arrays.deepHashCode(gridLong));
            show("float", fieldFloat, volatileFloat, boxFloat, Arrays.deepHashCode(gridFloat));
            show("double", fieldDouble, volatileDouble, boxDouble, Arrays.deepHashCode(gridDouble));
            show("String", fieldString, volatileString, boxString, Arrays.deepHashCode(gridString));
        }
    }

    public static State state;
    public static List<Object> log;
    public static Map<Integer, Long> counts;
    private static State other;

    /** A digest of the traced values, in order. It ends every line, so a wrong step shows soon. */
    private static int trail;

    /** How many more calls of generated methods will do any work. */
    public static int fuel;

    public static void begin() {
        state = new State();
        other = new State();
        log = new ArrayList<>();
        counts = new HashMap<>();
        trail = 0;
    }

    public static void report() {
        state.print();
        other.print();
        show("collected", log.size(), log.hashCode(), counts, Thread.holdsLock(state), Thread.holdsLock(other));
    }

    private static void mix(int value) { trail = trail * 31 + value; }

    public static boolean trace(boolean value) { mix(Boolean.hashCode(value)); return value; }
    public static byte trace(byte value) { mix(Byte.hashCode(value)); return value; }
    public static short trace(short value) { mix(Short.hashCode(value)); return value; }
    public static char trace(char value) { mix(Character.hashCode(value)); return value; }
    public static int trace(int value) { mix(Integer.hashCode(value)); return value; }
    public static long trace(long value) { mix(Long.hashCode(value)); return value; }
    public static float trace(float value) { mix(Float.hashCode(value)); return value; }
    public static double trace(double value) { mix(Double.hashCode(value)); return value; }
    public static String trace(String value) { mix(value.hashCode()); return value; }

    public static <T> T identity(T value) { return value; }
    public static <T> T second(Object first, T second) { return second; }
    public static double widen(double value) { return value; }
    public static void run(Runnable work) { work.run(); }
    public static Color color(int choice) { return Color.values()[choice & 3]; }
    public static Resource open(int number) { return trace(number) % 7 == 0 ? null : new Resource(number); }
    public static State state(int choice) { return trace(choice) % 61 == 7 ? null : choice % 2 == 0 ? state : other; }
    public static String clip(String text) { return text.substring(Math.max(0, text.length() - 40)); }

    public static long sum(long... values) {
        long sum = 0;
        for (long value : values) sum = sum * 3 + value;
        return sum;
    }

    public static Object object(int choice) {
        Object[] objects = {null, "text", 7, Color.GREEN, new int[0], new int[0][], new String[0], new ArrayList<>()};
        return objects[choice & 7];
    }

    public static RuntimeException failure(int choice) {
        return choice % 2 == 0 ? new Failure() : new IllegalStateException();
    }

    /** A number whose digits are not in doubt: JDK 19 changed how some are printed. */
    public static double tame(double value) { return Double.isFinite(value) ? (long) value % 4096 / 4d : value; }
    public static float tame(float value) { return (float) tame((double) value); }

    public static int initialised(String name) {
        show("initialised", name);
        return name.hashCode();
    }

    public static void caught(String label, Throwable thrown) {
        show(label, thrown.getClass().getName(), thrown.getSuppressed().length);
    }

    public static void show(String label, Object... values) {
        StringBuilder line = new StringBuilder(label);
        for (Object value : values) {
            line.append(' ');
            for (char unit : exactly(value).toCharArray()) {
                if (unit >= ' ' && unit <= '~') line.append(unit);
                else line.append('\\').append(Integer.toHexString(unit));
            }
        }
        System.out.println(line.append(" #").append(Integer.toHexString(trail)).toString());
    }

    private static String exactly(Object value) {
        if (value instanceof Float) return "f" + Integer.toHexString(Float.floatToIntBits((Float) value));
        if (value instanceof Double) return "d" + Long.toHexString(Double.doubleToLongBits((Double) value));
        return String.valueOf(value);
    }
}
