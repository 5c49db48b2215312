package java.util.concurrent;

import jdk.internal.host.Host;

/** Only one that runs on its caller's thread, as a BigInteger's multiplication does. */
public abstract class ForkJoinTaskRewrite<V> {
    private boolean hasRun;

    public abstract V getRawResult();

    protected abstract boolean exec();

    public final V invoke() {
        hasRun = exec();
        return join();
    }

    public final V join() {
        if (!hasRun) {
            throw Host.lacks("a pool of threads");
        }
        return getRawResult();
    }
}
