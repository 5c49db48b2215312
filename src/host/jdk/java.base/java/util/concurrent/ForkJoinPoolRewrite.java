package java.util.concurrent;

/** There is no pool, but queues and conditions wait through this. */
public class ForkJoinPoolRewrite {
    public static void managedBlock(ForkJoinPool.ManagedBlocker blocker) throws InterruptedException {
        boolean isDone = blocker.isReleasable();
        while (!isDone) {
            isDone = blocker.block() || blocker.isReleasable();
        }
    }
}
