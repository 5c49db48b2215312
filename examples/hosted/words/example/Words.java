package example;

import java.util.ArrayList;
import java.util.List;

/** The Java half of words.c. Run it with {@code java -Djava.library.path=FOLDER -cp FOLDER example.Words}. */
public final class Words {
    public interface Visitor {
        void visit(String word, int position);
    }

    static {
        System.loadLibrary("words");
    }

    public static native int count(String text);

    public static native void each(String text, Visitor visitor);

    public static List<String> list(String text) {
        List<String> words = new ArrayList<>();
        each(text, (word, position) -> words.add(word));
        return words;
    }

    public static void main(String[] arguments) {
        System.out.println(count("one library, two runtimes") + " words");
        each("one library, two runtimes", (word, position) -> System.out.println(position + ": " + word));
        System.out.println(String.join("|", list("one library, two runtimes")));
        try {
            count(null);
        } catch (IllegalArgumentException error) {
            System.out.println(error.getMessage());
        }
    }
}
