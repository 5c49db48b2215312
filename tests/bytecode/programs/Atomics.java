import java.util.concurrent.atomic.*;

public class Atomics extends Show {
    volatile int number;
    volatile long wide;
    volatile String text;
    int plain;

    public static void main(String[] arguments) {
        AtomicInteger number = new AtomicInteger(Integer.MAX_VALUE);
        AtomicLong wide = new AtomicLong(1L << 40);
        AtomicBoolean flag = new AtomicBoolean();
        AtomicReference<String> text = new AtomicReference<>("a");
        AtomicIntegerArray numbers = new AtomicIntegerArray(3);
        AtomicLongArray wides = new AtomicLongArray(new long[] {1, 2, 3});
        AtomicReferenceArray<String> texts = new AtomicReferenceArray<>(new String[3]);
        var numberField = AtomicIntegerFieldUpdater.newUpdater(Atomics.class, "number");
        var wideField = AtomicLongFieldUpdater.newUpdater(Atomics.class, "wide");
        var textField = AtomicReferenceFieldUpdater.newUpdater(Atomics.class, String.class, "text");
        Atomics one = new Atomics();
        for (int i = 0; i < 3; i++) {
            show("int", number.incrementAndGet(), number.getAndAdd(5), number.compareAndSet(-2147483643, i),
                number.updateAndGet(n -> n * 3), number.compareAndExchange(0, 9), number.getAcquire());
            show("long", wide.getAndDecrement(), wide.accumulateAndGet(i, Long::sum), wide.getAndSet(-i), wide);
            show("boolean", flag.compareAndSet(false, true), flag.getAndSet(i == 1),
                flag.compareAndExchange(true, false));
            show("reference", text.compareAndSet(new String("a"), "equal"), text.getAndUpdate(t -> t + "b"), text);
            show("ints", numbers.addAndGet(i, 7), numbers.compareAndSet(0, 7, 8), numbers.getAndSet(2, i), numbers);
            show("longs", wides.getAndIncrement(i), wides.updateAndGet(1, n -> n << 33), wides.compareAndSet(2, 3, 0),
                wides);
            show("references", texts.compareAndSet(i, null, "x"), texts.getAndSet(1, "y"), texts);
            show("int field", numberField.incrementAndGet(one), numberField.compareAndSet(one, 2, 20), one.number);
            show("long field", wideField.addAndGet(one, 1L << 35), wideField.getAndSet(one, i), one.wide);
            show("reference field", textField.compareAndSet(one, null, "set"), textField.getAndSet(one, "z"), one.text);
        }
        number.lazySet(1);
        text.setRelease("released");
        texts.lazySet(0, null);
        textField.lazySet(one, "lazy");
        show("lazily", number.getOpaque(), text.getPlain(), texts.get(0), one.text);
        refused("index", () -> numbers.get(3));
        refused("index", () -> texts.set(-1, ""));
        refused("not volatile", () -> AtomicIntegerFieldUpdater.newUpdater(Atomics.class, "plain"));
        refused("wrong type", () -> AtomicLongFieldUpdater.newUpdater(Atomics.class, "number"));
        refused("no field", () -> AtomicLongFieldUpdater.newUpdater(Atomics.class, "absent"));
        refused("no object", () -> numberField.get(null));

        var stamped = new AtomicStampedReference<>("a", 1);
        show("stamped", stamped.compareAndSet("a", "b", 0, 2), stamped.compareAndSet("a", "b", 1, 2),
            stamped.getStamp());
        var markable = new AtomicMarkableReference<>("a", false);
        show("markable", markable.attemptMark("a", true), markable.isMarked());
        LongAdder adder = new LongAdder();
        DoubleAdder reals = new DoubleAdder();
        LongAccumulator most = new LongAccumulator(Math::max, -1);
        for (int i = 0; i < 100; i++) {
            adder.add(i);
            reals.add(i / 4.0);
            most.accumulate(i * 37 % 91);
        }
        show("adders", adder.sumThenReset(), adder, reals, most);
    }
}
