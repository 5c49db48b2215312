import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** The least that an inliner built on ASM's tree API does: reads each class of a jar, and writes it unchanged. */
public final class AsmRoundTrip {
    public static void main(String[] arguments) throws IOException {
        try (ZipFile input = new ZipFile(arguments[0]);
                ZipOutputStream output =
                        new ZipOutputStream(new BufferedOutputStream(new FileOutputStream(arguments[1])))) {
            Set<String> written = new HashSet<>();
            for (ZipEntry entry : Collections.list(input.entries())) {
                // Debian's XMLBeans has some entries twice, which ZipOutputStream refuses.
                if (!written.add(entry.getName())) {
                    continue;
                }
                output.putNextEntry(new ZipEntry(entry.getName()));
                try (InputStream content = input.getInputStream(entry)) {
                    byte[] bytes = content.readAllBytes();
                    output.write(entry.getName().endsWith(".class") ? roundTrip(bytes) : bytes);
                }
            }
        }
    }

    private static byte[] roundTrip(byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, 0);
        ClassWriter writer = new ClassWriter(0);
        node.accept(writer);
        return writer.toByteArray();
    }
}
