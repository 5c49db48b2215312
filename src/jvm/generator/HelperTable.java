import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles the helper classes into the C table that helpers.c includes. Usage: HelperTable OUTPUT SOURCE... */
public final class HelperTable {
    /** Concatenation through invokedynamic would cost 30 ms at its first use. */
    private static final List<String> OPTIONS =
        List.of("--release", "11", "-proc:none", "-XDstringConcat=inline", "-g:source,lines");

    private static final int BYTES_PER_LINE = 24;

    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    /** Defines a class's supertypes before the class itself, which is the order that the table needs. */
    private final class Sorter extends ClassLoader {
        final List<String> order = new ArrayList<>();

        @Override
        protected Class<?> findClass(String name) {
            byte[] bytes = classes.get(name).toByteArray();
            Class<?> defined = defineClass(name, bytes, 0, bytes.length);
            order.add(name);
            return defined;
        }
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        HelperTable table = new HelperTable();
        if (!table.compile(Arrays.copyOfRange(arguments, 1, arguments.length))) {
            System.exit(1);
        }
        try (PrintWriter output = new PrintWriter(arguments[0], StandardCharsets.UTF_8)) {
            table.write(output);
        }
    }

    private boolean compile(String[] sources) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/" + name), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        return compiler.getTask(null, inMemory, null, OPTIONS, null, files.getJavaFileObjects(sources)).call();
    }

    private void write(PrintWriter output) throws ClassNotFoundException {
        Sorter sorter = new Sorter();
        for (String name : classes.keySet()) {
            sorter.loadClass(name);
        }

        output.println("static const helper_class helper_classes[] = {");
        for (String name : sorter.order) {
            byte[] bytes = classes.get(name).toByteArray();
            output.printf("\t{\"%s\", %s, (const unsigned char[]){", name.replace('.', '/'), bytes.length);
            for (int i = 0; i < bytes.length; i++) {
                output.print((i % BYTES_PER_LINE == 0 ? "\n\t\t" : " ") + (bytes[i] & 0xFF) + ",");
            }
            output.println("}},");
        }
        output.println("};");
    }
}
