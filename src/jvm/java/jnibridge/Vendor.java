package jnibridge;

/** The JDBC drivers that need handling of their own, known by the packages of their classes. */
enum Vendor {
    POSTGRES("org.postgresql."),
    MARIADB("org.mariadb."),
    MYSQL("com.mysql."),
    SQLITE("org.sqlite."),
    DERBY("org.apache.derby."),
    HSQLDB("org.hsqldb."),
    OTHER("");

    private final String prefix;

    Vendor(String prefix) {
        this.prefix = prefix;
    }

    /** Takes any object of the driver's own. */
    static Vendor of(Object part) {
        String name = part.getClass().getName();
        for (Vendor vendor : values()) {
            if (name.startsWith(vendor.prefix)) {
                return vendor;
            }
        }
        return OTHER;
    }
}
