package jnibridge;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;

/**
 * Reads a column from MariaDB's or MySQL's driver.
 *
 * These pass even the text of a date through the JVM's time zone and a calendar, which moves a time in the summer-time
 * gap and a date with a zero in it. getBytes() gives what the server sent: text, or for a statement that was prepared
 * on the server, fields. From version 3, MariaDB's driver refuses that.
 */
final class MariaDbColumnReader extends ColumnReader {
    private static final int MAX_FRACTION_DIGITS = 6;

    /** The sizes of the binary forms, which leave out the fields at the end that are zero. */
    private static final int DATETIME_SIZE = 11;
    private static final int TIME_SIZE = 12;

    private final String type;
    private final int scale;
    private boolean refusesBytes;
    private Calendar utc;

    MariaDbColumnReader(ResultSet rows, ResultSetMetaData columns, int index) throws SQLException {
        super(rows, index);
        type = String.valueOf(columns.getColumnTypeName(index));
        scale = columns.getScale(index);
    }

    @Override
    Object read() throws SQLException {
        switch (type) {
            case "DATE":
            case "DATETIME":
            case "TIMESTAMP":
            case "TIME":
                return readTemporal();
            case "YEAR":
                return readInt();
            default:
                return number(super.read());
        }
    }

    private Integer readInt() throws SQLException {
        int number = rows.getInt(index);
        return rows.wasNull() ? null : number;
    }

    /** The server has no booleans: what the driver takes for one is a TINYINT(1), which may hold 5, or a BIT(1). */
    private Object number(Object value) throws SQLException {
        if (value instanceof Boolean) {
            return readInt();
        }
        return value instanceof byte[] && type.equals("BIT") ? integer(new BigInteger(1, (byte[]) value)) : value;
    }

    private Object readTemporal() throws SQLException {
        if (!refusesBytes) {
            try {
                byte[] bytes = rows.getBytes(index);
                return bytes == null ? null : text(bytes);
            } catch (SQLException refused) {
                refusesBytes = true;
            }
        }
        return type.equals("DATE") || type.equals("TIME") ? rows.getString(index) : readInUtc();
    }

    /** UTC skips no time. But a calendar would move a day that does not exist, whose text is right. */
    private String readInUtc() throws SQLException {
        String text = rows.getString(index);
        if (text == null || !startsWithRealDay(text)) {
            return text;
        }
        if (utc == null) {
            utc = GregorianCalendar.from(Instant.EPOCH.atZone(ZoneOffset.UTC));
        }
        LocalDateTime moment = LocalDateTime.ofInstant(rows.getTimestamp(index, utc).toInstant(), ZoneOffset.UTC);
        TimeText spelled = new TimeText().date(moment.getYear(), moment.getMonthValue(), moment.getDayOfMonth());
        spelled.add(" ").time(moment.getHour(), moment.getMinute(), moment.getSecond());
        return addFraction(spelled, moment.getNano()).toString();
    }

    private static boolean startsWithRealDay(String text) {
        int year = Integer.parseInt(text, 0, 4, 10);
        int month = Integer.parseInt(text, 5, 7, 10);
        int day = Integer.parseInt(text, 8, 10, 10);
        return month > 0 && YearMonth.of(year, month).isValidDay(day);
    }

    private String text(byte[] bytes) {
        if (type.equals("TIME")) {
            // The binary form starts with a sign of 0 or 1.
            return bytes.length == 0 || bytes[0] <= 1 ? time(fields(bytes, TIME_SIZE)) : ascii(bytes);
        }
        boolean isBinary = bytes.length <= DATETIME_SIZE && bytes.length != "YYYY-MM-DD".length();
        return isBinary ? dateAndTime(fields(bytes, DATETIME_SIZE)) : ascii(bytes);
    }

    private static String ascii(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static ByteBuffer fields(byte[] bytes, int size) {
        return ByteBuffer.wrap(Arrays.copyOf(bytes, size)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private String time(ByteBuffer fields) {
        TimeText text = new TimeText().add(fields.get() == 0 ? "" : "-");
        int days = fields.getInt();
        return addTime(text, days, fields).toString();
    }

    private String dateAndTime(ByteBuffer fields) {
        TimeText text = new TimeText().date(fields.getShort(), fields.get(), fields.get());
        return (type.equals("DATE") ? text : addTime(text.add(" "), 0, fields)).toString();
    }

    private TimeText addTime(TimeText text, int days, ByteBuffer fields) {
        text.time(24 * days + fields.get(), fields.get(), fields.get());
        return addFraction(text, 1000 * fields.getInt());
    }

    /** A scale beyond the greatest means all the digits, or none for a whole second. */
    private TimeText addFraction(TimeText text, int nanoseconds) {
        boolean isOmitted = scale > MAX_FRACTION_DIGITS && nanoseconds == 0;
        return isOmitted ? text : text.fraction(nanoseconds, Math.min(scale, MAX_FRACTION_DIGITS));
    }
}
