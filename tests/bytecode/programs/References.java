import java.lang.ref.*;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** Garbage is made in methods of its own, so that no frame of main's holds it. */
public class References extends Show {
    static final AtomicInteger CLEANED = new AtomicInteger(), FINALIZED = new AtomicInteger();
    static final Cleaner CLEANER = Cleaner.create();
    static volatile Object held;

    static class Node { Object next; }
    static class Mortal {
        final boolean fails;
        Mortal(boolean fails) { this.fails = fails; }
        @Override protected void finalize() {
            FINALIZED.incrementAndGet();
            if (fails) throw new IllegalStateException("ignored");
        }
    }
    static class Phoenix {
        @Override protected void finalize() {
            FINALIZED.incrementAndGet();
            held = this;
        }
    }

    static boolean eventually(BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; tries < 500; tries++) {
            System.gc();
            if (condition.getAsBoolean()) return true;
            Thread.sleep(5);
        }
        return false;
    }

    static Object garbage(String kind) {
        Node node = new Node();
        Object[] array = {node};
        node.next = switch (kind) {
            case "itself" -> node;
            case "an array" -> array;
            case "a lambda" -> (Runnable) () -> node.hashCode();
            case "a list" -> new LinkedList<>(List.of(node, node));
            default -> null;
        };
        return node;
    }

    static void hold(String kind) { held = garbage(kind); }

    static void weakAndPhantom(String kind) throws InterruptedException {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        hold(kind);
        Reference<Object> weak = new WeakReference<>(held, queue), phantom = new PhantomReference<>(held, queue);
        System.gc();
        show("held, refers to " + kind, weak.refersTo(held), phantom.refersTo(held), phantom.get(), queue.poll());
        held = null;
        show("cleared", eventually(() -> weak.refersTo(null) && phantom.refersTo(null)), weak.get());
        Set<Object> queued = new HashSet<>(Arrays.asList(queue.remove(2000), queue.remove(2000)));
        show("queued", queued.equals(Set.of(weak, phantom)), queue.poll());
    }

    static void register(String kind) { CLEANER.register(garbage(kind), CLEANED::incrementAndGet); }
    static void dropMortals() { for (int i = 0; i < 10; i++) new Mortal(i % 2 == 0); }
    static Reference<Object> dropPhoenix() { return new WeakReference<>(new Phoenix()); }
    static void fill(Map<Object, String> map) { for (int i = 0; i < 20; i++) map.put(new Node(), "dropped"); }

    public static void main(String[] arguments) throws InterruptedException {
        for (String kind : List.of("nothing", "itself", "an array", "a lambda", "a list")) {
            weakAndPhantom(kind);
            CLEANED.set(0);
            register(kind);
            show("cleaned", eventually(() -> CLEANED.get() == 1));
        }
        hold("nothing");
        Cleaner.Cleanable early = CLEANER.register(held, CLEANED::incrementAndGet);
        early.clean();
        early.clean();
        show("cleaned once", CLEANED);

        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Reference<Object> manual = new WeakReference<>(held, queue), soft = new SoftReference<>(held);
        show("by hand", manual.enqueue(), manual.enqueue(), manual.get(), queue.poll() == manual, queue.remove(1));
        show("soft", soft.refersTo(held));
        soft.clear();
        show("soft", soft.get());
        Map<Object, String> map = new WeakHashMap<>();
        map.put(held, "kept");
        fill(map);
        show("weak keys", eventually(() -> map.size() == 1), map.values());

        dropMortals();
        show("finalized", eventually(() -> FINALIZED.get() == 10));
        held = null;
        Reference<Object> before = dropPhoenix();
        show("revived", eventually(() -> held != null), before.get(), FINALIZED);
        Reference<Object> after = new PhantomReference<>(held, queue);
        held = null;
        show("finalized once", eventually(() -> after.refersTo(null)), held, FINALIZED);
    }
}
