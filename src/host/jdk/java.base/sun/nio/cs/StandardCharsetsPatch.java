package sun.nio.cs;

import java.nio.charset.Charset;
import java.util.Map;
import jdk.internal.host.Host;

public abstract class StandardCharsetsPatch {
    abstract Map<String, String> classMap();

    abstract String canonicalize(String name);

    /** The charsets that every JVM has go by the JDK's own tables of aliases. */
    public Charset charsetForName(String name) {
        String canonical = name.equals("UTF-8") ? "utf-8" : canonicalize(name.toLowerCase(java.util.Locale.ROOT));
        return switch (canonical) {
            case "utf-8" -> java.nio.charset.StandardCharsets.UTF_8;
            case "iso-8859-1" -> java.nio.charset.StandardCharsets.ISO_8859_1;
            case "us-ascii" -> java.nio.charset.StandardCharsets.US_ASCII;
            case "utf-16" -> java.nio.charset.StandardCharsets.UTF_16;
            case "utf-16be" -> java.nio.charset.StandardCharsets.UTF_16BE;
            case "utf-16le" -> java.nio.charset.StandardCharsets.UTF_16LE;
            case "utf-32" -> new UTF_32();
            case "utf-32be" -> new UTF_32BE();
            case "utf-32le" -> new UTF_32LE();
            default -> {
                if (classMap().get(canonical) != null) {
                    throw Host.lacks("the charset " + name);
                }
                yield null;
            }
        };
    }
}
