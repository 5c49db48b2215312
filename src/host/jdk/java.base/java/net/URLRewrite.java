package java.net;

import java.io.InputStream;
import jdk.internal.host.Host;
import jdk.internal.host.Resource;

/** Only that of a file on the class path. */
public final class URLRewrite {
    private final int position;
    private final String name;

    public URLRewrite(int position, String name) {
        this.position = position;
        this.name = name;
    }

    public InputStream openStream() {
        return new Resource(position, name);
    }

    public String toString() {
        return (Host.classPathEntry(position) + name).replace("%", "%25").replace(" ", "%20");
    }

    public String toExternalForm() {
        return toString();
    }

    public String getProtocol() {
        return toString().substring(0, toString().indexOf(':'));
    }

    public String getPath() {
        return toString().substring(getProtocol().length() + 1);
    }

    public String getFile() {
        return getPath();
    }

    public boolean equals(Object other) {
        return other instanceof URLRewrite url && url.position == position && url.name.equals(name);
    }

    public int hashCode() {
        return name.hashCode();
    }
}
