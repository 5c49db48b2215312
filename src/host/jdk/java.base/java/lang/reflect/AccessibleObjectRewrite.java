package java.lang.reflect;

/** Every hosted member is accessible. */
public class AccessibleObjectRewrite {
    public void setAccessible(boolean unused) {
    }

    public final boolean trySetAccessible() {
        return true;
    }

    public boolean isAccessible() {
        return true;
    }

    public final boolean canAccess(Object receiver) {
        return true;
    }
}
