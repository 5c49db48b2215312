import java.util.*;
import java.util.regex.*;

public class Regex extends Show {
    static final String TEXT =
        "Ann <ann@example.org> paid 1,234.50 on 2020-02-29;\nBOB paid \u00e9\u00c9 \ud83d\ude00 abab aaa.";

    public static void main(String[] arguments) {
        String[] patterns = {
            "\\w+@\\w+\\.[a-z]{2,}", "\\d{1,3}(,\\d{3})*(\\.\\d+)?", "(?i)bob|ANN", "(?m)^\\S+", "(?s);.B", "<.+?>",
            "a++a",
            "(ab)\\1", "(?<=paid )\\S+", "\\b[a-z]+(?! )\\b", "\\p{Lu}+", "(?iu)\u00e9+", "[\\x{1f600}-\\x{1f64f}]",
            "[a-z&&[^a-m]]{2}", "\\Q.\\E$", "(?x) \\d+ - # a comment", "\\R", "(?>a|ab)b", "\\p{Punct}\\s",
            "example\\.org",
        };
        for (String pattern : patterns) {
            show(pattern,
                Pattern.compile(pattern).matcher(TEXT).results().map(m -> m.start() + "=" + m.group()).toList());
        }
        Matcher date = Pattern.compile("(?<year>\\d{4})-(\\d\\d)-(\\d\\d)(T)?").matcher(TEXT);
        refused("before a match", date::group);
        show("groups", date.find(), date.groupCount(), date.group("year"), date.end(2), date.group(4), date.hitEnd());
        refused("no such group", () -> date.group(5));
        show("replaced", date.replaceAll("$3/$2/${year} \\$"));
        show("by a function", Pattern.compile("\\d+").matcher("a1b22").replaceAll(m -> "<" + m.group().length() + ">"));
        show("region", date.reset().region(39, 49).matches(), date.region(40, 49).lookingAt());
        show("split", "a1b22c333".split("\\d+"), ",a,,b,,".split(",", -1), "abc".split(""), "a  b c".split("\\s+", 2));
        show("strings", "abc".matches("[a-c]*"), "a.b".replaceFirst(Pattern.quote("."), ""),
            "ab".replaceAll("x*", "-"));
        for (String wrong : List.of("(a", "[b-a]", "*", "a{2,1}", "\\k<x>")) {
            message("syntax", () -> Pattern.compile(wrong));
        }
        show("backtracking", ("ab".repeat(100) + "c").matches("(a|b)*c"), "a".repeat(14).matches("(a+)+b"));
    }
}
