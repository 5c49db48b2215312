import static java.util.concurrent.TimeUnit.*;

import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;

/** One thread's use of the classes that are made for many. */
public class Concurrent extends Show {
    static void collections() throws Exception {
        for (ConcurrentMap<Integer, String> map : List.<ConcurrentMap<Integer, String>>of(
                new ConcurrentHashMap<>(), new ConcurrentSkipListMap<>())) {
            for (int i = 0; i < 500; i++) map.merge(i * 1024 % 7001, "x", String::concat);
            map.keySet().removeIf(key -> key > 150);
            show("map", map.putIfAbsent(0, "y"), map.replace(0, "x", "z"), map.computeIfAbsent(-1, String::valueOf),
                map);
            refused("null", () -> map.put(1, null));
        }
        Set<Long> colliding = ConcurrentHashMap.newKeySet();
        for (long i = 0; i < 100; i++) colliding.add(i << 32 | i);
        show("a bin that is a tree", colliding.size(), colliding.contains(5L << 32 | 5), colliding.remove(0L));
        for (Queue<Integer> queue : List.<Queue<Integer>>of(
                new ConcurrentLinkedQueue<>(), new ConcurrentLinkedDeque<>(),
                new ArrayBlockingQueue<>(4), new LinkedBlockingQueue<>(4), new LinkedBlockingDeque<>(4),
                new PriorityBlockingQueue<>(1))) {
            for (int i = 6; i > 0; i--) queue.offer(i);
            show(queue.getClass().getSimpleName(), queue.poll(), queue.remove(4), queue.peek(), queue);
            if (queue instanceof BlockingQueue<Integer> blocking) {
                show("blocking", blocking.take(), blocking.drainTo(new ArrayList<>()), blocking.poll(1, MILLISECONDS));
            }
        }
        CopyOnWriteArrayList<String> list = new CopyOnWriteArrayList<>(List.of("a", "b"));
        for (String each : list) list.add(each + each);
        show("copied on write", list.addIfAbsent("aa"), list, new CopyOnWriteArraySet<>(List.of(1, 1, 2)));
    }

    static void locks() throws Exception {
        ReentrantLock lock = new ReentrantLock();
        lock.lock();
        show("lock", lock.tryLock(), lock.getHoldCount(), lock.newCondition().await(1, MILLISECONDS),
            lock.getHoldCount());
        lock.unlock();
        lock.unlock();
        refused("not held", lock::unlock);
        ReentrantReadWriteLock shared = new ReentrantReadWriteLock(true);
        shared.readLock().lock();
        show("reading", shared.readLock().tryLock(), shared.writeLock().tryLock(1, MILLISECONDS),
            shared.getReadHoldCount());
        StampedLock stamped = new StampedLock();
        long stamp = stamped.tryOptimisticRead();
        stamped.unlockWrite(stamped.writeLock());
        show("stamped", stamped.validate(stamp), stamped.isWriteLocked());
        Semaphore permits = new Semaphore(2);
        show("semaphore", permits.tryAcquire(2), permits.tryAcquire(1, MILLISECONDS), permits.availablePermits());
        CountDownLatch latch = new CountDownLatch(1);
        show("latch", latch.await(1, MILLISECONDS));
        latch.countDown();
        latch.await();
        LockSupport.unpark(Thread.currentThread());
        LockSupport.park();
        show("not parked", latch.getCount(), HOURS.toSeconds(2));
    }

    public static void main(String[] arguments) throws Exception {
        collections();
        locks();
        ThreadLocal<List<Integer>> local = ThreadLocal.withInitial(ArrayList::new);
        local.get().add(1);
        show("local", local.get(), new InheritableThreadLocal<>().get(),
            Thread.currentThread() == Thread.currentThread());
        local.remove();
        show("removed", local.get(), ThreadLocalRandom.current().nextInt(5, 6));
        FutureTask<Integer> task = new FutureTask<>(() -> Integer.parseInt("x"));
        task.run();
        message("task", task::get);
    }
}
