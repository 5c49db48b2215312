import java.util.*;

public class Formats extends Show {
    static void format(String pattern, Object... values) {
        attempt(pattern, () -> String.format(pattern, values));
    }

    public static void main(String[] arguments) {
        for (Object whole : new Object[] {0, -1234567, (byte) -1, (short) 300, Long.MIN_VALUE}) {
            format("%d|%<12d|%<-12d|%<012d|%<+d|%<,d|%<(d|%<x|%<#X|%<o", whole);
        }
        for (Object real : new Object[] {0.0, -0.0, 0.125, 2.5f, -1234567.891, 1e-7, 1e15, Double.NaN, -1 / 0.0}) {
            format("%f|%<.0f|%<,.2f|%<12.3f|%<+e|%<.2E|%<g|%<a|%<s", real);
        }
        format("%,d %<x", java.math.BigInteger.TEN.pow(25));
        format("%.3f %<e", new java.math.BigDecimal("12345.67850"));
        format("%s|%<S|%<8s|%<-8s|%<.2s|%<b|%<h", "caf\u00e9");
        format("%s %<b %<d", (Object) null);
        format("%c%c%C %b %% %n", 'a', 0x1f600, 'z', false);
        format("%2$s %1$s %s", "first", List.of(2));
        format("%#5s", (Formattable) (out, flags, width, precision) -> out.format("%d/%d", flags, width));
        format("%d", "text");
        format("%s %s", 1);
        format("%q", 1);
        format("%-d", 1);
        format("%.2d", 1);
        show("locale", Locale.getDefault(), String.format(Locale.ROOT, "%,.1f", 1234.5), "%03d".formatted(7));
        show("US", String.format(Locale.US, "%,d", 1234567), new Formatter(new StringBuilder(">")).format("%x", 255));
        show("hex", HexFormat.ofDelimiter(":").formatHex(new byte[] {1, -1}), HexFormat.of().parseHex("7f80"));
        System.out.printf("%5.1f%%%n", 99.44);
        System.out.print(1.5f);
        System.out.print('c');
        System.out.print(new char[] {'d', 'e'});
        System.out.print((Object) null);
        System.out.write('!');
        System.out.println();
        System.out.println(7L);
        System.out.println("\u00e9\u4e16\ud83d\ude00");
    }
}
