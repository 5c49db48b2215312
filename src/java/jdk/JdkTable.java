import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.lang.invoke.MethodType;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleReader;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Writes the table that jdk.c includes, from the JDK that runs it: {@code java JdkTable.java OUTPUT}. */
public final class JdkTable {
    private static final int CLASS_FILE_FLAGS = 0x7611;
    private static final int ACC_SUPER = 0x0020;
    private static final int TAG_UTF8 = 1;
    private static final int TAG_STRING = 8;
    private static final int[] TAG_SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final Map<String, Class<?>> classes = new TreeMap<>();

    public static void main(String[] arguments) throws IOException {
        JdkTable table = new JdkTable();
        for (Module module : ModuleLayer.boot().modules()) {
            table.addModule(module);
        }
        try (PrintWriter output = new PrintWriter(arguments[0], "UTF-8")) {
            table.write(output);
            table.writeMethods(output);
        }
    }

    private void addModule(Module module) throws IOException {
        ModuleDescriptor descriptor = module.getDescriptor();
        if (descriptor.exports().stream().allMatch(ModuleDescriptor.Exports::isQualified)) {
            return;
        }
        List<String> files;
        try (ModuleReader reader =
                module.getLayer().configuration().findModule(module.getName()).orElseThrow().reference().open()) {
            files = reader.list().collect(Collectors.toList());
        }
        for (String file : files) {
            int slash = file.lastIndexOf('/');
            boolean nameable = slash > 0 && file.endsWith(".class") && !file.matches(".*(\\$[0-9]|-).*");
            if (nameable && module.isExported(file.substring(0, slash).replace('/', '.'))) {
                add(Class.forName(module, file.substring(0, file.lastIndexOf('.')).replace('/', '.')));
            }
        }
    }

    private void add(Class<?> type) {
        if (type != null && classes.put(internalName(type), type) == null) {
            supertypes(type).forEach(this::add);
        }
    }

    private static String internalName(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    /** The superclass, which is Object for an interface, then the interfaces. */
    private static List<Class<?>> supertypes(Class<?> type) {
        List<Class<?>> supertypes = new ArrayList<>();
        if (type != Object.class) {
            supertypes.add(type.isInterface() ? Object.class : type.getSuperclass());
        }
        supertypes.addAll(List.of(type.getInterfaces()));
        return supertypes;
    }

    /** The flags as a class file has them, where a protected nested class is public. */
    private static int flags(Class<?> type) {
        int modifiers = type.getModifiers();
        int visible = Modifier.isProtected(modifiers) ? Modifier.PUBLIC : 0;
        return (modifiers & CLASS_FILE_FLAGS) | visible | (type.isInterface() ? 0 : ACC_SUPER);
    }

    /** Whether an interface's method needs an implementation, which one that Object has does not. */
    private static boolean isDue(Method method) {
        return Modifier.isAbstract(method.getModifiers()) && Arrays.stream(Object.class.getMethods())
                .noneMatch(own -> own.getName().equals(method.getName())
                        && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
    }

    /** The name and descriptor of the method that a lambda would implement, or two empty texts. */
    private static List<String> lambdaMethod(Class<?> type) {
        Method[] due = Arrays.stream(type.isInterface() ? type.getMethods() : new Method[0])
                .filter(JdkTable::isDue)
                .toArray(Method[]::new);
        if (due.length != 1 || due[0].getDeclaringClass() != type) {
            return List.of("", "");
        }
        MethodType descriptor = MethodType.methodType(due[0].getReturnType(), due[0].getParameterTypes());
        return List.of(due[0].getName(), descriptor.toMethodDescriptorString());
    }

    private void write(PrintWriter output) throws IOException {
        Map<String, Integer> indexes = new HashMap<>();
        Map<Class<?>, Integer> offsets = new HashMap<>();
        int offset = 0;
        // Numbers, since some compilers limit the length of a string literal.
        output.println("static const char jdk_names[] = {");
        for (Class<?> type : classes.values()) {
            List<String> texts = new ArrayList<>(List.of(internalName(type)));
            texts.addAll(lambdaMethod(type));
            texts.addAll(constants(type));
            String joined = String.join("\0", texts) + "\0\0";
            joined.chars().forEach(unit -> output.print(unit < 128 ? unit + "," : "(char) " + unit + ","));
            output.println();
            indexes.put(internalName(type), indexes.size());
            offsets.put(type, offset);
            offset += joined.length();
        }

        output.println("};\nstatic const uint16_t jdk_supertypes[] = {");
        for (Class<?> type : classes.values()) {
            supertypes(type).forEach(supertype -> output.print(indexes.get(internalName(supertype)) + ","));
            output.println();
        }

        output.println("};\nstatic const jdk_class jdk_classes[] = {");
        int firstSupertype = 0;
        for (Class<?> type : classes.values()) {
            int count = supertypes(type).size();
            output.println("{" + offsets.get(type) + ", " + firstSupertype + ", " + count + ", " + flags(type) + "},");
            firstSupertype += count;
        }
        output.println("};");
    }

    private void writeMethods(PrintWriter output) {
        List<Integer> starts = new ArrayList<>(List.of(0));
        output.println("static const uint32_t jdk_methods[] = {");
        for (Class<?> type : classes.values()) {
            Set<Integer> hashes = overridableMethods(type);
            hashes.forEach(hash -> output.print(Integer.toUnsignedString(hash) + "u,"));
            output.println();
            starts.add(starts.get(starts.size() - 1) + hashes.size());
        }
        output.println("};\nstatic const uint32_t jdk_first_methods[] = {");
        starts.forEach(start -> output.println(start + ","));
        output.println("};");
    }

    /** The hash of the name and descriptor of each method that a class in another package inherits. */
    private static Set<Integer> overridableMethods(Class<?> type) {
        Set<Integer> hashes = new TreeSet<>();
        for (Method method : Modifier.isFinal(type.getModifiers()) ? new Method[0] : type.getDeclaredMethods()) {
            int modifiers = method.getModifiers();
            if (!Modifier.isStatic(modifiers) && (Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers))) {
                MethodType signature = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
                hashes.add((method.getName() + signature.toMethodDescriptorString()).hashCode());
            }
        }
        return hashes;
    }

    /** The public and protected constants, from the class file, since reflection would run the class's initialiser. */
    private static List<String> constants(Class<?> type) throws IOException {
        List<String> constants = new ArrayList<>();
        try (InputStream file = type.getModule().getResourceAsStream(internalName(type) + ".class")) {
            DataInputStream input = new DataInputStream(new ByteArrayInputStream(file.readAllBytes()));
            String[] pool = readPool(input);
            input.skipBytes(6);
            input.skipBytes(2 * input.readUnsignedShort());
            for (int fields = input.readUnsignedShort(); fields > 0; fields--) {
                int flags = input.readUnsignedShort();
                List<String> field = List.of(pool[input.readUnsignedShort()], pool[input.readUnsignedShort()]);
                for (int attributes = input.readUnsignedShort(); attributes > 0; attributes--) {
                    boolean isValue = pool[input.readUnsignedShort()].equals("ConstantValue");
                    int length = input.readInt();
                    if (isValue && Modifier.isStatic(flags) && (flags & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0) {
                        constants.addAll(field);
                        constants.add(pool[input.readUnsignedShort()]);
                    } else {
                        input.skipBytes(length);
                    }
                }
            }
        }
        return constants;
    }

    /** A constant pool's texts, with a char for each byte, and the bits of its numbers in hexadecimal. */
    private static String[] readPool(DataInputStream input) throws IOException {
        input.skipBytes(8);
        String[] pool = new String[input.readUnsignedShort()];
        Map<Integer, Integer> strings = new HashMap<>();
        for (int index = 1; index < pool.length; index++) {
            int tag = input.readUnsignedByte();
            if (tag == TAG_UTF8) {
                pool[index] = new String(input.readNBytes(input.readUnsignedShort()), StandardCharsets.ISO_8859_1);
            } else if (tag == TAG_STRING) {
                strings.put(index, input.readUnsignedShort());
            } else if (TAG_SIZES[tag] == 8) {
                pool[index++] = Long.toHexString(input.readLong());
            } else if (TAG_SIZES[tag] == 4) {
                pool[index] = Integer.toHexString(input.readInt());
            } else {
                input.skipBytes(TAG_SIZES[tag]);
            }
        }
        strings.forEach((index, text) -> pool[index] = pool[text]);
        return pool;
    }
}
