import java.util.Arrays;

/** Prints a labelled line of ASCII for each observation. */
public class Show {
    public interface Work { Object run() throws Throwable; }
    public interface Action { void run() throws Throwable; }

    public static void show(String label, Object... values) {
        StringBuilder line = new StringBuilder(label).append(':');
        for (Object value : values) {
            line.append(' ');
            for (char unit : text(value).toCharArray()) {
                if (unit >= ' ' && unit <= '~') line.append(unit);
                else line.append('\\').append(Integer.toHexString(unit));
            }
        }
        System.out.println(line.toString());
    }

    /** Shows the result, or else the class of what was thrown. */
    public static void attempt(String label, Work work) {
        try {
            show(label, work.run());
        } catch (Throwable thrown) {
            show(label, "threw", thrown.getClass().getName());
        }
    }

    /** Shows the class of what was thrown. */
    public static void refused(String label, Action action) {
        attempt(label, () -> { action.run(); return "nothing thrown"; });
    }

    /** Shows the class and the message of what was thrown. */
    public static void message(String label, Action action) {
        try {
            action.run();
            show(label, "nothing thrown");
        } catch (Throwable thrown) {
            show(label, thrown.getClass().getName(), thrown.getMessage());
        }
    }

    private static String text(Object value) {
        if (value == null || !value.getClass().isArray()) return String.valueOf(value);
        String wrapped = Arrays.deepToString(new Object[] {value});
        return wrapped.substring(1, wrapped.length() - 1);
    }
}
