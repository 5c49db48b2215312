package jnibridge;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.SQLException;

/** Puts a long value in the spool piece by piece, so that neither Java nor PHP has to hold it whole. */
final class JdbcLobs {
    private static final int PIECE = 64 * 1024;

    private JdbcLobs() {
    }

    /** Writes a cell, or what stands for it. MariaDB's Clob is a Blob too. */
    static void write(Object cell, JdbcWriter page, JdbcSpool spool) throws SQLException, IOException {
        if (cell instanceof byte[]) {
            writeArray((byte[]) cell, page, spool);
        } else if (cell instanceof String && ((String) cell).length() > PIECE) {
            writeText(new StringReader((String) cell), page, spool);
        } else if (cell instanceof String || cell instanceof Number || cell instanceof Boolean) {
            // Testing these for an interface would be slow.
            page.writeValue(cell);
        } else if (cell instanceof Clob) {
            writeClob((Clob) cell, page, spool);
        } else if (cell instanceof Blob) {
            writeBlob((Blob) cell, page, spool);
        } else {
            page.write(cell);
        }
    }

    private static void writeArray(byte[] bytes, JdbcWriter page, JdbcSpool spool) throws IOException {
        if (bytes.length > PIECE) {
            writeBytes(new ByteArrayInputStream(bytes), page, spool);
        } else {
            page.writeBytes(bytes, bytes.length);
        }
    }

    private static void writeClob(Clob clob, JdbcWriter page, JdbcSpool spool) throws SQLException, IOException {
        if (clob.length() > PIECE) {
            writeText(clob.getCharacterStream(), page, spool);
        } else {
            page.write(ColumnReader.whole(clob));
        }
    }

    private static void writeBlob(Blob blob, JdbcWriter page, JdbcSpool spool) throws SQLException, IOException {
        if (blob.length() > PIECE) {
            writeBytes(blob.getBinaryStream(), page, spool);
        } else {
            page.write(ColumnReader.whole(blob));
        }
    }

    private static void writeBytes(InputStream source, JdbcWriter page, JdbcSpool spool) throws IOException {
        JdbcWriter writer = new JdbcWriter();
        byte[] piece = new byte[PIECE];
        int first = spool.count();
        try (source) {
            for (int length; (length = source.readNBytes(piece, 0, PIECE)) > 0;) {
                writer.writeBytes(piece, length);
                spool.add(writer);
            }
        }
        page.writePieces(first, spool.count() - first);
    }

    private static void writeText(Reader source, JdbcWriter page, JdbcSpool spool) throws IOException {
        JdbcWriter writer = new JdbcWriter();
        char[] piece = new char[PIECE + 1];
        int first = spool.count();
        try (source) {
            for (int length; (length = source.read(piece, 0, PIECE)) > 0;) {
                // A surrogate pair must stay in one piece.
                boolean endsHalfway = Character.isHighSurrogate(piece[length - 1]) && source.read(piece, length, 1) > 0;
                writer.writeString(new String(piece, 0, endsHalfway ? length + 1 : length));
                spool.add(writer);
            }
        }
        page.writePieces(first, spool.count() - first);
    }
}
