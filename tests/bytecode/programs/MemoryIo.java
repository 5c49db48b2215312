import static java.nio.charset.StandardCharsets.*;

import java.io.*;

public class MemoryIo extends Show {
    static void bytes() throws IOException {
        ByteArrayOutputStream sink = new ByteArrayOutputStream(1);
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(sink, 64))) {
            out.writeBoolean(true);
            out.writeShort(-2);
            out.writeInt(0x01020304);
            out.writeLong(Long.MIN_VALUE);
            out.writeDouble(0.1);
            out.writeUTF("\0\u00e9\ud83d\ude00");
            show("before the flush", out.size(), sink.size());
        }
        show("written", sink.toByteArray());
        DataInputStream in =
            new DataInputStream(new BufferedInputStream(new ByteArrayInputStream(sink.toByteArray()), 4));
        in.mark(8);
        show("skipped", in.skipBytes(3), in.available());
        in.reset();
        show("read", in.readBoolean(), in.readUnsignedShort(), in.readInt(), in.readLong(), in.readDouble(),
            in.readUTF());
        refused("at the end", in::readByte);
        in.close();
        message("closed", in::read);

        PushbackInputStream back = new PushbackInputStream(new SequenceInputStream(
            new ByteArrayInputStream(new byte[] {1, 2}), new ByteArrayInputStream(new byte[] {3, 4, 5}, 1, 2)));
        back.unread(back.read() + 8);
        message("no room", () -> back.unread(0));
        show("in sequence", back.readAllBytes());
        InputStream counting = new InputStream() {
            int next;
            @Override public int read() { return next < 20_000 ? next++ & 255 : -1; }
        };
        show("a subclass", counting.readNBytes(3), counting.skip(10),
            counting.transferTo(OutputStream.nullOutputStream()));
        refused("bounds", () -> sink.write(new byte[2], 1, 2));
    }

    static void characters() throws IOException {
        for (var charset : java.util.List.of(UTF_8, UTF_16, ISO_8859_1)) {
            ByteArrayOutputStream sink = new ByteArrayOutputStream();
            try (PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(sink, charset), 3))) {
                out.printf("caf\u00e9 %d\r\n", 1).append("\ud83d\ude00\r").println(2.5);
            }
            show(charset.name(), sink.toByteArray());
            var in = new LineNumberReader(new InputStreamReader(new ByteArrayInputStream(sink.toByteArray()), charset));
            for (String line; (line = in.readLine()) != null; ) show("line", in.getLineNumber(), line);
        }
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        PrintStream printer = new PrintStream(sink, true, "UTF-8");
        printer.println("\u4e16" + 1);
        printer.close();
        printer.print("late");
        show("printed", sink.toString(UTF_8), printer.checkError());
        StringWriter copy = new StringWriter();
        show("copied", new CharArrayReader("abcdef".toCharArray(), 1, 4).transferTo(copy), copy);
        show("lines", new BufferedReader(new StringReader("a\n\nb")).lines().toList());
        StreamTokenizer tokens = new StreamTokenizer(new StringReader("word 1.5 'quoted' + / comment"));
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) show("token", tokens);
    }

    public static void main(String[] arguments) throws IOException {
        bytes();
        characters();
    }
}
