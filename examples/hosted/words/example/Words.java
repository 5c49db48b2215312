package example;

/** The Java face of words.c. Run it with {@code java -Djava.library.path=FOLDER example/Words.java}. */
public final class Words {
    public interface Visitor {
        void visit(String word, int position);
    }

    static {
        System.loadLibrary("words");
    }

    public static native int count(String text);

    public static native void each(String text, Visitor visitor);

    public static void main(String[] arguments) {
        System.out.println(count("one library, two runtimes") + " words");
        each("one library, two runtimes", (word, position) -> System.out.println(position + ": " + word));
        try {
            count(null);
        } catch (IllegalArgumentException error) {
            System.out.println(error.getMessage());
        }
    }
}
