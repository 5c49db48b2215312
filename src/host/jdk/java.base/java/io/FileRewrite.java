package java.io;

import java.util.Objects;

/** The name of a file, as wrappers pass it to their libraries. Nothing here looks at a file. */
public class FileRewrite {
    public static final String separator = System.getProperty("file.separator");
    public static final char separatorChar = separator.charAt(0);
    public static final String pathSeparator = System.getProperty("path.separator");
    public static final char pathSeparatorChar = pathSeparator.charAt(0);

    private final String path;

    public FileRewrite(String name) {
        String tidy = name.replace('/', separatorChar);
        while (tidy.contains(separator + separator)) {
            tidy = tidy.replace(separator + separator, separator);
        }
        path = tidy.length() > 1 && tidy.endsWith(separator) ? tidy.substring(0, tidy.length() - 1) : tidy;
    }

    public FileRewrite(String parent, String child) {
        this(parent == null ? child : parent + separator + Objects.requireNonNull(child));
    }

    public FileRewrite(FileRewrite parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    public String getPath() {
        return path;
    }

    public String toString() {
        return path;
    }

    public String getName() {
        return path.substring(path.lastIndexOf(separatorChar) + 1);
    }

    public String getParent() {
        int end = path.lastIndexOf(separatorChar);
        return end < 0 || path.length() == 1 ? null : path.substring(0, Math.max(end, 1));
    }

    public FileRewrite getParentFile() {
        return getParent() == null ? null : new FileRewrite(getParent());
    }

    public boolean isAbsolute() {
        return path.startsWith(separator) || (separatorChar == '\\' && path.startsWith(":\\", 1));
    }

    public FileRewrite getAbsoluteFile() {
        return isAbsolute() ? this : new FileRewrite(System.getProperty("user.dir"), path);
    }

    public String getAbsolutePath() {
        return getAbsoluteFile().path;
    }

    public int compareTo(FileRewrite other) {
        return path.compareTo(other.path);
    }

    public int compareTo(Object other) {
        return compareTo((FileRewrite) other);
    }

    public boolean equals(Object other) {
        return other instanceof FileRewrite file && file.path.equals(path);
    }

    public int hashCode() {
        return path.hashCode() ^ 1234321;
    }
}
