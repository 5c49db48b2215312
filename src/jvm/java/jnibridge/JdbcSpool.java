package jnibridge;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbered pages that wait for the script, each one value of the stream that BulkWriter writes. The first stay in
 * memory, and the rest go to a temporary file that has no name.
 */
final class JdbcSpool {
    private static final int MEMORY_UNITS = 1 << 19;

    private static final class Page {
        char[] units;
        long place;
        int length;
        List<Object> objects;
    }

    private final List<Page> pages = new ArrayList<>();
    private long memoryUnits;
    private FileChannel file;
    private long fileSize;
    private ByteBuffer buffer;

    int count() {
        return pages.size();
    }

    /** Takes what a writer has written, and returns the page's number. */
    int add(JdbcWriter writer) throws IOException {
        Page page = new Page();
        page.length = writer.length();
        page.objects = writer.objects.isEmpty() ? List.of() : new ArrayList<>(writer.objects);
        if (memoryUnits < MEMORY_UNITS) {
            page.units = Arrays.copyOfRange(writer.units, BulkWriter.HEADER_UNITS, writer.position);
            memoryUnits += page.length;
        } else {
            store(page, writer.units);
        }
        writer.clear();
        pages.add(page);
        return pages.size() - 1;
    }

    void copy(int number, JdbcWriter writer) throws IOException {
        Page page = pages.get(number);
        writer.reserve(page.length);
        if (page.units == null) {
            load(page, writer.units, writer.position);
        } else {
            System.arraycopy(page.units, 0, writer.units, writer.position, page.length);
        }
        writer.position += page.length;
        writer.objects.addAll(page.objects);
    }

    void clear() throws IOException {
        pages.clear();
        memoryUnits = 0;
        fileSize = 0;
        buffer = null;
        if (file != null) {
            FileChannel closing = file;
            file = null;
            closing.close();
        }
    }

    private ByteBuffer bufferFor(Page page) {
        int size = Math.multiplyExact(page.length, Character.BYTES);
        if (buffer == null || buffer.capacity() < size) {
            buffer = ByteBuffer.allocate(size + size / 4).order(ByteOrder.nativeOrder());
        }
        return buffer.clear().limit(size);
    }

    private void store(Page page, char[] units) throws IOException {
        if (file == null) {
            file = FileChannel.open(Files.createTempFile("jnibridge-rows", null), StandardOpenOption.READ,
                StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        }
        ByteBuffer bytes = bufferFor(page);
        bytes.asCharBuffer().put(units, BulkWriter.HEADER_UNITS, page.length);
        page.place = fileSize;
        while (bytes.hasRemaining()) {
            fileSize += file.write(bytes, fileSize);
        }
    }

    private void load(Page page, char[] units, int start) throws IOException {
        ByteBuffer bytes = bufferFor(page);
        while (bytes.hasRemaining()) {
            if (file.read(bytes, page.place + bytes.position()) < 0) {
                throw new EOFException("The temporary file of rows was cut short");
            }
        }
        bytes.flip().asCharBuffer().get(units, start, page.length);
    }
}
