package jnibridge;

import java.io.IOException;
import java.io.InputStream;

/** A shared JVM's System.in, which reads what the calling request has set. */
final class RequestInput extends InputStream {
    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Redirections<InputStream> streams = Request.current().in;
        InputStream stream = streams.enter();
        try {
            return stream.read(bytes, offset, length);
        } finally {
            streams.leave();
        }
    }

    @Override
    public int available() throws IOException {
        Redirections<InputStream> streams = Request.current().in;
        InputStream stream = streams.enter();
        try {
            return stream.available();
        } finally {
            streams.leave();
        }
    }
}
