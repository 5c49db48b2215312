public class Monitors extends Show {
    static final Object LOCK = new Object();

    synchronized boolean instance() { return Thread.holdsLock(this); }
    static synchronized boolean ofClass() { return Thread.holdsLock(Monitors.class); }
    synchronized void failing() { throw new IllegalStateException("inside"); }
    static synchronized void failingStatic() { throw new IllegalStateException("inside"); }
    synchronized int nested(int levels) { return levels == 0 ? 0 : 1 + nested(levels - 1); }
    synchronized void endless() { endless(); }

    static int returning() {
        synchronized (LOCK) { return Thread.holdsLock(LOCK) ? 1 : 0; }
    }

    public static void main(String[] arguments) throws Exception {
        Monitors one = new Monitors();
        show("method", one.instance(), Thread.holdsLock(one));
        show("static method", ofClass(), Thread.holdsLock(Monitors.class));
        message("throwing", one::failing);
        message("throwing", Monitors::failingStatic);
        show("released", Thread.holdsLock(one), Thread.holdsLock(Monitors.class));
        show("re-entered", one.nested(500), Thread.holdsLock(one));
        refused("overflow", one::endless);
        show("released", Thread.holdsLock(one));
        show("return", returning(), Thread.holdsLock(LOCK));
        for (Object lock : new Object[] {LOCK, "text", 1, new int[0], String.class, (Runnable) () -> {}}) {
            synchronized (lock) {
                synchronized (lock) {
                    lock.notify();
                    lock.wait(1);
                    lock.notifyAll();
                }
                show("held", Thread.holdsLock(lock));
                if (lock != LOCK) continue;
            }
            show("left", Thread.holdsLock(lock));
        }
        Object changing = LOCK;
        synchronized (changing) { changing = one; }
        show("variable changed", Thread.holdsLock(LOCK), Thread.holdsLock(one));
        message("wait", () -> LOCK.wait(1));
        message("notify", LOCK::notify);
        message("notifyAll", LOCK::notifyAll);
        refused("negative wait", () -> { synchronized (LOCK) { LOCK.wait(-1); } });
        refused("null", () -> { synchronized ((Object) null) { show("entered"); } });
        refused("null", () -> Thread.holdsLock(null));
        long start = System.nanoTime();
        synchronized (LOCK) { LOCK.wait(20); }
        Thread.sleep(10);
        show("waited", System.nanoTime() - start >= 29_000_000);
        Thread.currentThread().interrupt();
        refused("interrupted", () -> { synchronized (LOCK) { LOCK.wait(1000); } });
        show("afterwards", Thread.interrupted(), Thread.holdsLock(LOCK));
    }
}
