import static java.nio.charset.StandardCharsets.*;

import java.nio.*;
import java.nio.charset.*;
import java.util.*;

public class Charsets extends Show {
    public static void main(String[] arguments) throws Exception {
        byte[] damaged = {'a', (byte) 0xc3, '(', (byte) 0xed, (byte) 0xa0, (byte) 0x80, (byte) 0xf0, (byte) 0x9f, 0};
        for (Charset charset : List.of(US_ASCII, ISO_8859_1, UTF_8, UTF_16, UTF_16BE, UTF_16LE)) {
            show(charset.name(), Charset.forName(charset.name().toLowerCase()) == charset, charset.contains(US_ASCII));
            for (String text : List.of("plain", "\0\u00e9\u00ff", "\u4e16\ud83d\ude00", "a\ud800b")) {
                byte[] bytes = text.getBytes(charset);
                show("both ways", bytes, new String(bytes, charset.name()), charset.newEncoder().canEncode(text));
            }
            show("damaged", new String(damaged, charset), charset.decode(ByteBuffer.wrap(damaged)));
            message("strict", () -> charset.newDecoder().decode(ByteBuffer.wrap(damaged)));
            message("strict", () -> charset.newEncoder().encode(CharBuffer.wrap("\u4e16")));
        }
        show("names", Charset.forName("latin1"), Charset.forName("utf8"), Charset.defaultCharset(),
            "\u00e9".getBytes());
        message("unknown", () -> Charset.forName("no-such"));
        message("unknown", () -> "".getBytes("no-such"));
        message("illegal", () -> Charset.forName("a b"));

        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer pending = ByteBuffer.allocateDirect(4);
        CharBuffer decoded = CharBuffer.allocate(3);
        for (byte next : "\u00e9\ud83d\ude00x".getBytes(UTF_8)) {
            show("byte by byte", decoder.decode(pending.put(next).flip(), decoded, false), decoded.position());
            pending.compact();
        }
        for (int length = 0; length < 5; length++) {
            byte[] bytes = Arrays.copyOfRange(damaged, 3, 3 + length);
            String encoded = Base64.getEncoder().encodeToString(bytes);
            show("Base64", encoded, Base64.getUrlEncoder().withoutPadding().encodeToString(bytes),
                Base64.getDecoder().decode(encoded));
        }
        show("MIME", Base64.getMimeEncoder().encodeToString(new byte[60]), Base64.getMimeDecoder().decode("QU\r\nJD"));
        message("not Base64", () -> Base64.getDecoder().decode("a*bc"));
    }
}
