package java.util;

/** The default is en_US, whatever the environment says. */
public class LocalePatch {
    private static Locale initDefault() {
        return Locale.US;
    }

    private static Locale initDefault(Locale.Category category) {
        return Locale.getDefault();
    }
}
