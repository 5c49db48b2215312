package java.lang;

/** A package has only its name. */
public class PackageRewrite {
    private final String packageName;

    PackageRewrite(String name) {
        packageName = name;
    }

    public String getName() {
        return packageName;
    }

    public int hashCode() {
        return packageName.hashCode();
    }

    public boolean equals(Object other) {
        return other instanceof PackageRewrite named && named.packageName.equals(packageName);
    }

    public String toString() {
        return "package " + packageName;
    }
}
