package jnibridge;

import java.io.File;

/** Makes a File or Path that means to Java what a name means to PHP. */
final class FileNames {
    private FileNames() {
    }

    /**
     * A relative name comes with PHP's working directory, and any other with null. Java's own is fixed at its start.
     * While the two agree the name stays relative, as relativize() or the target of a link needs it to.
     */
    static File file(String name, String folder) {
        boolean meansTheSame = folder == null || folder.equals(new File("").getAbsolutePath());
        return meansTheSame ? new File(name) : new File(folder, name);
    }

    static Object path(String name, String folder) {
        return file(name, folder).toPath();
    }
}
