import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Writes the table that jdk_part.c includes: the classes that part.txt names, from the JDK that runs this, and those
 * compiled from the sources beside it. Usage: PartTable OUTPUT FOLDER HELPER_FOLDER
 */
public final class PartTable {
    private static final Pattern AMENDMENT = Pattern.compile("((?:\\w+/)+[\\w$]+?)(Patch|Rewrite)(?![\\w$])");
    private static final List<String> MODULES = List.of("java.base", "java.sql");
    private static final int TAG_UTF8 = 1;
    private static final int[] TAG_SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int POOL_OFFSET = 8;

    private static final class Entry {
        byte[] file;
        byte[] amendment;
        boolean isRewritten;
    }

    private final Map<String, Entry> entries = new TreeMap<>();
    private final ByteArrayOutputStream data = new ByteArrayOutputStream();

    public static void main(String[] arguments) throws IOException {
        PartTable table = new PartTable();

        table.takeFromJdk(Files.readAllLines(Path.of(arguments[1], "part.txt")));
        for (String module : MODULES) {
            Path sources = Path.of(arguments[1], module);
            compile(sources, "--patch-module", module + "=" + sources).forEach(table::addOwn);
        }
        compile(Path.of(arguments[2]), "--release", "11").forEach(table::addOwn);
        try (PrintWriter output = new PrintWriter(arguments[0], StandardCharsets.UTF_8)) {
            table.write(output);
        }
    }

    private static List<Path> filesBelow(Path folder, String suffix) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> path.toString().endsWith(suffix)).collect(Collectors.toList());
        }
    }

    private void takeFromJdk(List<String> lines) throws IOException {
        Pattern wanted = Pattern.compile(lines.stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.replaceFirst(" +", "/(?=[^/]+\\$)(?:") + ")")
                .collect(Collectors.joining("|")));

        for (String module : MODULES) {
            Path root = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules", module);
            for (Path path : filesBelow(root, ".class")) {
                String name = root.relativize(path).toString().replace(".class", "");
                if (!name.contains("-") && wanted.matcher(name.split("\\$")[0]).matches()) {
                    entries.computeIfAbsent(name, unused -> new Entry()).file = Files.readAllBytes(path);
                }
            }
        }
    }

    private static Map<String, ByteArrayOutputStream> compile(Path folder, String... more) throws IOException {
        Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/" + name), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name.replace('.', '/'), unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        List<String> options = new ArrayList<>(List.of("-proc:none", "-g:source,lines", "-Xlint:-options"));
        options.addAll(List.of(more));
        var sources = files.getJavaFileObjectsFromPaths(filesBelow(folder, ".java"));
        if (!compiler.getTask(null, inMemory, null, options, null, sources).call()) {
            System.exit(1);
        }
        return classes;
    }

    private void addOwn(String name, ByteArrayOutputStream compiled) {
        Matcher amendment = AMENDMENT.matcher(name);
        byte[] file = rename(compiled.toByteArray());

        if (!amendment.matches()) {
            entries.computeIfAbsent(name, unused -> new Entry()).file = file;
        } else if (entries.containsKey(amendment.group(1))) {
            Entry entry = entries.get(amendment.group(1));
            entry.amendment = file;
            entry.isRewritten = amendment.group(2).equals("Rewrite");
        }
    }

    /** A constant pool's texts by index, with a char for each byte, and its other constants as they stand. */
    private static Object[] readPool(ByteBuffer file) {
        Object[] pool = new Object[file.position(POOL_OFFSET).getChar()];
        for (int index = 1; index < pool.length; index++) {
            int tag = file.get(file.position());
            byte[] bytes = new byte[tag == TAG_UTF8 ? file.position(file.position() + 1).getChar() : TAG_SIZES[tag] + 1];
            file.get(bytes);
            pool[index] = tag == TAG_UTF8 ? new String(bytes, StandardCharsets.ISO_8859_1) : bytes;
            index += TAG_SIZES[tag] == Long.BYTES ? 1 : 0;
        }
        return pool;
    }

    /** Makes every mention of a patch or a rewrite one of the class that it amends. */
    private static byte[] rename(byte[] original) {
        ByteBuffer file = ByteBuffer.wrap(original);
        ByteArrayOutputStream renamed = new ByteArrayOutputStream();

        renamed.write(original, 0, POOL_OFFSET + 2);
        for (Object constant : readPool(file)) {
            if (constant instanceof String text) {
                byte[] bytes = AMENDMENT.matcher(text).replaceAll("$1").getBytes(StandardCharsets.ISO_8859_1);
                renamed.writeBytes(ByteBuffer.allocate(3).put((byte) TAG_UTF8).putChar((char) bytes.length).array());
                renamed.writeBytes(bytes);
            } else if (constant != null) {
                renamed.writeBytes((byte[]) constant);
            }
        }
        renamed.write(original, file.position(), file.remaining());
        return renamed.toByteArray();
    }

    /** Reads a table of attributes, and gives its generic signature or an empty text. */
    private static String readSignature(ByteBuffer file, Object[] pool) {
        String signature = "";
        for (int left = file.getChar(); left > 0; left--) {
            boolean isSignature = pool[file.getChar()].equals("Signature");
            int length = file.getInt();
            signature = isSignature ? (String) pool[file.getChar(file.position())] : signature;
            file.position(file.position() + length);
        }
        return signature;
    }

    private static String signatureOf(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        Object[] pool = readPool(file);
        int interfaceCount = file.position(file.position() + 6).getChar();

        file.position(file.position() + 2 * interfaceCount);
        for (int table = 0; table < 2; table++) {
            for (int left = file.getChar(); left > 0; left--) {
                readSignature(file.position(file.position() + 6), pool);
            }
        }
        return readSignature(file, pool);
    }

    /** Adds a file to the data, and describes it in C. */
    private String pack(byte[] file) throws IOException {
        if (file == null) {
            return "{0, 0, 0}";
        }
        int start = data.size();
        try (OutputStream packer = new DeflaterOutputStream(data, new Deflater(Deflater.DEFAULT_COMPRESSION, true))) {
            packer.write(file);
        }
        return String.format("{%s, %s, %s}", start, data.size() - start, file.length);
    }

    private void write(PrintWriter output) throws IOException {
        List<Integer> nameOffsets = new ArrayList<>();
        for (Map.Entry<String, Entry> each : entries.entrySet()) {
            nameOffsets.add(data.size());
            new DataOutputStream(data).writeBytes(each.getKey() + "\0" + signatureOf(each.getValue().file) + "\0");
        }
        output.println("static const part_class part_classes[] = {");
        int index = 0;
        for (Entry entry : entries.values()) {
            output.printf("\t{%s, %s, %s, %s},%n", nameOffsets.get(index++), pack(entry.file), pack(entry.amendment),
                    entry.isRewritten);
        }
        // A compiler takes far longer over bytes than over words.
        output.println("};\nstatic const uint64_t part_words[] = {");
        ByteBuffer words = ByteBuffer.wrap(Arrays.copyOf(data.toByteArray(), data.size() + Long.BYTES));
        while (words.order(ByteOrder.LITTLE_ENDIAN).remaining() >= Long.BYTES) {
            output.println("0x" + Long.toHexString(words.getLong()) + ",");
        }
        output.println("};");
    }
}
