package jnibridge;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What follows from a longer class path, and what a script might have meant by a class that is not on it. */
final class ClassPath {
    private static final String SUFFIX = ".class";

    private ClassPath() {
    }

    /** DriverManager looks for drivers only once. A driver registers itself when it is loaded. */
    static void loadDrivers(ClassLoader loader) throws ClassNotFoundException {
        Iterator<?> drivers = ServiceLoader.load(loader.loadClass("java.sql.Driver"), loader).iterator();
        for (int failures = 0; failures < 100; failures++) {
            try {
                while (drivers.hasNext()) {
                    drivers.next();
                }
                return;
            } catch (ServiceConfigurationError | LinkageError broken) {
                // One broken driver must not hide the others.
            }
        }
    }

    /**
     * The dotted names of the classes that share the package or the simple name of an internal name. There are none if
     * the package is unknown, since then a jar is missing and a namesake would mislead.
     */
    static String[] relatives(String name, String[] entries) throws IOException {
        String folder = name.substring(0, name.lastIndexOf('/') + 1);
        String file = name.substring(folder.length()) + SUFFIX;
        Set<String> found = new TreeSet<>();
        boolean isKnown = folder.isEmpty();
        for (String path : files(entries, folder, file)) {
            int start = path.lastIndexOf('/') + 1;
            boolean related = path.substring(0, start).equals(folder) || path.substring(start).equals(file);
            isKnown |= path.startsWith(folder);
            if (related && path.endsWith(SUFFIX)) {
                found.add(path.substring(0, path.length() - SUFFIX.length()).replace('/', '.'));
            }
        }
        return isKnown ? found.toArray(new String[0]) : new String[0];
    }

    private static List<String> files(String[] entries, String folder, String file) throws IOException {
        List<String> paths = new ArrayList<>();
        Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
        for (Module module : ModuleLayer.boot().modules()) {
            for (String name : module.getPackages()) {
                if (module.isExported(name)) {
                    addFolder(paths, modules.resolve(module.getName()), name.replace('.', '/') + '/', folder, file);
                }
            }
        }
        for (String entry : entries) {
            File root = new File(entry);
            if (root.isDirectory()) {
                addFolder(paths, root.toPath(), folder, folder, file);
            } else if (root.isFile()) {
                addJar(paths, root);
            }
        }
        return paths;
    }

    /** Lists the wanted folder whole, and looks in any other for the one file. */
    private static void addFolder(List<String> paths, Path root, String folder, String wanted, String file)
        throws IOException {
        if (!folder.equals(wanted)) {
            if (Files.exists(root.resolve(folder + file))) {
                paths.add(folder + file);
            }
        } else if (Files.isDirectory(root.resolve(folder))) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(root.resolve(folder))) {
                for (Path child : children) {
                    paths.add(folder + child.getFileName());
                }
            }
        }
    }

    private static void addJar(List<String> paths, File file) throws IOException {
        try (ZipFile jar = new ZipFile(file)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                paths.add(entry.getName());
            }
        }
    }
}
