package java.lang;

import java.io.InputStream;
import java.net.URL;
import java.net.URLRewrite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import jdk.internal.host.Host;
import jdk.internal.host.Resource;

/** There is one loader, for the one class path. */
public class ClassLoaderRewrite {
    private static final ClassLoaderRewrite ONLY = new Only();

    private static final class Only extends ClassLoaderRewrite {
        @Override
        public String toString() {
            return "the host's class loader";
        }
    }

    private ClassLoaderRewrite() {
        if (!(this instanceof Only)) {
            throw Host.lacks("a class loader of a library's own");
        }
    }

    public static ClassLoaderRewrite getSystemClassLoader() {
        return ONLY;
    }

    public final ClassLoaderRewrite getParent() {
        return null;
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return Class.forName(name, false, null);
    }

    public InputStream getResourceAsStream(String name) {
        return Resource.open(name);
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return Resource.open(name);
    }

    public URL getResource(String name) {
        return getSystemResource(name);
    }

    public static URL getSystemResource(String name) {
        int position = Resource.find(name, 0);
        return position < 0 ? null : Host.cast(new URLRewrite(position, name));
    }

    public Enumeration<URL> getResources(String name) {
        return getSystemResources(name);
    }

    public static Enumeration<URL> getSystemResources(String name) {
        List<URL> found = new ArrayList<>();
        for (int position = Resource.find(name, 0); position >= 0; position = Resource.find(name, position + 1)) {
            found.add(Host.cast(new URLRewrite(position, name)));
        }
        return Collections.enumeration(found);
    }
}
