/** Compiled for Java 8, this has each kind of accessor; for a later Java, most kinds of constant and attribute. */
public class Seed<T> extends java.io.ByteArrayOutputStream implements java.io.Serializable {
    static final long WIDE = 1L << 40;
    private static double total = 0.5;
    private int number;
    private String text = "é";

    private Seed(int number) {
        this.number = number;
    }

    private synchronized long twice(long value) {
        return 2 * value;
    }

    @Deprecated
    native T[] fetch(float[][] grid, T... rest) throws java.io.IOException;

    class Inner {
        Runnable run(int choice) {
            switch (choice) {
                case 0: number++; break;
                case 1: text += choice; break;
                case 2: total *= twice(count); break;
            }
            try {
                switch (choice) {
                    case 10: number = new Seed<T>(1000).number; break;
                    case 100000: Seed.super.toString(); break;
                }
            } catch (RuntimeException failure) {
                return null;
            }
            return () -> twice(number);
        }
    }
}
