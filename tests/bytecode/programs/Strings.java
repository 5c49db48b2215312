import java.util.*;

public class Strings extends Show {
    static final String[] TEXTS =
        {"", "plain Text", " caf\u00e9 \u00df\u00ff\t", "\u4e16\u754c \ud83d\ude00 e", "\0\ud800"};

    static void each(String text) {
        show("size", text.length(), text.isBlank(), text.hashCode(), text.codePointCount(0, text.length()));
        show("case", text.toUpperCase(), text.toLowerCase(Locale.ROOT), text.equalsIgnoreCase(text.toUpperCase()));
        show("search", text.indexOf('e'), text.lastIndexOf(' '), text.indexOf(0x1f600), text.indexOf("\u00e9 "));
        show("edit", text.trim(), text.strip(), text.replace('e', '\u0113'), text.replace(" ", "__"), text.repeat(2));
        show("parts", text.split(" "), text.toCharArray(), text.codePoints().toArray());
        show("order", text.compareTo("plain"), text.compareToIgnoreCase("PLAIN"), text.startsWith("pl"));
        show("builder", new StringBuilder(text).reverse().insert(0, 1.5f).append(text, 0, text.length() / 2));
        attempt("substring", () -> text.substring(1, 4));
        attempt("charAt", () -> text.charAt(2));
    }

    public static void main(String[] arguments) {
        for (String text : TEXTS) each(text);
        String made = new String("plain Text");
        show("identity", made == TEXTS[1], made.intern() == TEXTS[1], "plain " + "Text" == TEXTS[1], made + "" == made);
        show("made", new String(new char[] {'a', 'b', 'c'}, 1, 2), new String(new int[] {0x1f600, 65}, 0, 2));
        show("joined", String.join(", ", List.of("a", "b")), new StringJoiner("|", "[", "]").add("x").add(null));
        show("lines", "a\nb\r\nc".lines().toList(), "  a\n   b".stripIndent(), "a".indent(2),
            "a\\tb".translateEscapes());
        show("special case", "\u0130".toLowerCase(), "\ufb01".toUpperCase(), "\u01c5".toUpperCase());
        show("tokens", Collections.list(new StringTokenizer("a b,,c", " ,")));

        byte b = -1; short s = -2; char c = '\u0100'; long j = Long.MIN_VALUE; float f = 1e10f; double d = -1e-5;
        Object none = null, nameless = new Object() { @Override public String toString() { return null; } };
        show("concatenated", "" + b + s + c + j + f + d + (b < 0) + none + nameless + "\1" + b + "\2", b + s + "" + c);

        StringBuilder builder = new StringBuilder(2);
        for (int i = 0; i < 40; i++) builder.append(i).append(i == 30 ? '\u4e16' : ',');
        builder.delete(3, 60).replace(0, 1, "start").deleteCharAt(6).setCharAt(1, 'T');
        show("grown", builder, builder.capacity(), builder.indexOf("\u4e16"), builder.lastIndexOf(","));
        builder.setLength(3);
        builder.setLength(5);
        show("cut", builder.appendCodePoint(0x10000), "sTa".contentEquals(builder.subSequence(0, 3)));
        refused("beyond", () -> builder.insert(99, 'x'));
        show("buffer", new StringBuffer("ab").append(1L).append(new char[] {'c'}).insert(1, true).reverse());
        for (int point : new int[] {'a', 'Z', '7', ' ', 0xe9, 0x3a3, 0x660, 0x2003, 0x4e16, 0xd800, 0x10400}) {
            show("character", Character.getType(point), Character.isLetter(point), Character.isWhitespace(point),
                Character.toLowerCase(point), Character.digit(point, 36), Character.isJavaIdentifierStart(point));
        }
    }
}
