package jdk.internal.host;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A file of the class path. It is read when first used, since a loader opens its library only to find it loaded. */
public final class Resource extends InputStream {
    private final int position;
    private final String name;
    private InputStream bytes;

    public Resource(int position, String name) {
        this.position = position;
        this.name = name;
    }

    /** The first entry from `start` on that has such a file, or -1. */
    public static int find(String name, int start) {
        for (int position = start; Host.classPathEntry(position) != null; position++) {
            if (Host.resource(position, name, false) != null) {
                return position;
            }
        }
        return -1;
    }

    /** Null if there is none. */
    public static InputStream open(String name) {
        int position = find(name, 0);
        return position < 0 ? null : new Resource(position, name);
    }

    private InputStream bytes() throws IOException {
        if (bytes == null) {
            byte[] read = Host.resource(position, name, true);
            if (read == null) {
                throw new IOException(name + " is no longer on the class path");
            }
            bytes = new ByteArrayInputStream(read);
        }
        return bytes;
    }

    @Override
    public int read() throws IOException {
        return bytes().read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return bytes().read(buffer, offset, length);
    }

    @Override
    public int available() throws IOException {
        return bytes().available();
    }
}
