/** Plain bytecode, which calls nothing in the JDK. main prints a loop's best nanoseconds a turn, and its result. */
public class Loops {
    static final int TURNS = 500_000;
    static final int ROUNDS = 20;

    interface Account { void add(int amount); }

    static class Counter implements Account {
        int count;
        long total;

        public void add(int amount) {
            count++;
            total += amount;
        }

        int count() { return count; }
    }

    static long arithmetic() {
        int[] cells = new int[1024];
        int hash = 1;
        for (int i = 0; i < TURNS; i++) {
            hash = hash * 31 + (cells[i & 1023] ^ i >> 3);
            if (hash < 0) {
                cells[hash & 1023] += i;
            }
        }
        return hash;
    }

    static int mixed(int left, int right) { return left ^ right << 1; }

    static long calls() {
        Counter counter = new Counter();
        Account account = counter;
        for (int i = 0; i < TURNS; i++) {
            account.add(mixed(i, counter.count()));
        }
        return counter.total;
    }

    public static void main(String[] arguments) {
        long best = Long.MAX_VALUE;
        long result = 0;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            result = arguments[0].equals("calls") ? calls() : arithmetic();
            best = Math.min(best, System.nanoTime() - start);
        }
        System.out.println((double) best / TURNS + " " + result);
    }
}
