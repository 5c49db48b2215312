import java.util.*;

public class Randoms extends Show {
    public static void main(String[] arguments) {
        for (long seed : new long[] {0, 42, -1, 1L << 40, Long.MAX_VALUE, Long.MIN_VALUE}) {
            Random random = new Random(seed);
            show("whole", random.nextInt(), random.nextInt(10), random.nextInt(1 << 20), random.nextLong());
            show("real", Float.toHexString(random.nextFloat()), Double.toHexString(random.nextDouble()),
                random.nextBoolean());
            byte[] bytes = new byte[7];
            random.nextBytes(bytes);
            show("many", bytes, random.ints(4, -5, 5).toArray(), random.longs(2).toArray());
            List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
            random.setSeed(seed);
            Collections.shuffle(cards, random);
            show("shuffled", cards);
            SplittableRandom splittable = new SplittableRandom(seed);
            show("splittable", splittable.nextLong(), splittable.split().nextInt(100), splittable.nextInt(5, 50));
        }
        show("a subclass", new Random() { @Override protected int next(int bits) { return bits; } }.nextLong());
        show("unseeded", new Random().nextLong() != new Random().nextLong(), Math.random() < 1);
        message("bound", () -> new Random(1).nextInt(0));
    }
}
