package java.lang.ref;

/** The host keeps its referent alive until the heap has doubled with no get(). */
public class SoftReferenceRewrite<T> extends ReferenceRewrite<T> {
    public SoftReferenceRewrite(T referent) {
        super(referent);
    }

    public SoftReferenceRewrite(T referent, ReferenceQueueRewrite<? super T> queue) {
        super(referent, queue);
    }
}
