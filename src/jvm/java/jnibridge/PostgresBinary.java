package jnibridge;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns values in PostgreSQL's binary format into the text that the server would have sent. */
final class PostgresBinary {
    /** The format counts from 2000-01-01. */
    private static final long EPOCH_DAY = 10_957;
    private static final long EPOCH_SECOND = EPOCH_DAY * 86_400;
    private static final int MICROSECONDS = 1_000_000;

    private static final int NUMERIC_SIGN_POSITION = 4;
    private static final int ARRAY_HEADER_SIZE = 12;

    /** Outside these powers of ten, a float is written with an exponent. */
    private static final int LEAST_PLAIN_POWER = -4;
    private static final int GREATEST_PLAIN_POWER = 14;

    /** A zone with a fixed offset, such as "<+02>-02" or "GMT-05:30". As in POSIX, the offset counts westwards. */
    private static final Pattern FIXED_ZONE =
        Pattern.compile("(?:<[^>]*>|[A-Za-z]*)([+-]?)(\\d\\d?)(?::(\\d\\d))?(?::(\\d\\d))?");

    private PostgresBinary() {
    }

    /** UTC stands in for a zone that Java does not know. */
    static ZoneId zone(String name) {
        Matcher fixed = FIXED_ZONE.matcher(name);
        try {
            if (!fixed.matches()) {
                return ZoneId.of(name);
            }
            int seconds = 0;
            for (int part = 2; part <= fixed.groupCount(); part++) {
                seconds = 60 * seconds + (fixed.group(part) == null ? 0 : Integer.parseInt(fixed.group(part)));
            }
            return ZoneOffset.ofTotalSeconds(fixed.group(1).equals("-") ? seconds : -seconds);
        } catch (DateTimeException unknown) {
            return ZoneOffset.UTC;
        }
    }

    static String date(byte[] bytes) {
        int days = ByteBuffer.wrap(bytes).getInt();
        if (days == Integer.MAX_VALUE || days == Integer.MIN_VALUE) {
            return infinity(days);
        }
        LocalDate date = LocalDate.ofEpochDay(EPOCH_DAY + days);
        return day(date).add(era(date)).toString();
    }

    /** A time may be 24:00:00. A timetz goes on with its offset, in seconds to the west. */
    static String time(byte[] bytes) {
        ByteBuffer fields = ByteBuffer.wrap(bytes);
        long microseconds = fields.getLong();
        int seconds = (int) (microseconds / MICROSECONDS);
        TimeText text = new TimeText().time(seconds / 3600, seconds / 60 % 60, seconds % 60);
        text.fraction(nanoseconds(microseconds), 0);
        if (fields.hasRemaining()) {
            addOffset(text, -fields.getInt());
        }
        return text.toString();
    }

    /** `zone` is null for a timestamp that has none. */
    static String timestamp(byte[] bytes, ZoneId zone) {
        long microseconds = ByteBuffer.wrap(bytes).getLong();
        if (microseconds == Long.MAX_VALUE || microseconds == Long.MIN_VALUE) {
            return infinity(microseconds);
        }
        long second = EPOCH_SECOND + Math.floorDiv(microseconds, MICROSECONDS);
        ZoneOffset offset = zone == null ? ZoneOffset.UTC : zone.getRules().getOffset(Instant.ofEpochSecond(second));
        LocalDateTime local = LocalDateTime.ofEpochSecond(second, nanoseconds(microseconds), offset);

        TimeText text = day(local.toLocalDate()).add(" ").time(local.toLocalTime());
        if (zone != null) {
            addOffset(text, offset.getTotalSeconds());
        }
        return text.add(era(local.toLocalDate())).toString();
    }

    private static String infinity(long sign) {
        return sign > 0 ? "infinity" : "-infinity";
    }

    private static int nanoseconds(long microseconds) {
        return 1000 * Math.floorMod(microseconds, MICROSECONDS);
    }

    /** Java's year 0 is 1 BC. */
    private static TimeText day(LocalDate date) {
        int year = date.getYear();
        return new TimeText().date(year > 0 ? year : 1 - year, date.getMonthValue(), date.getDayOfMonth());
    }

    private static String era(LocalDate date) {
        return date.getYear() > 0 ? "" : " BC";
    }

    private static void addOffset(TimeText text, int offset) {
        int seconds = Math.abs(offset);
        text.add(offset < 0 ? "-" : "+").number(seconds / 3600, 2);
        if (seconds % 3600 != 0) {
            text.add(":").number(seconds / 60 % 60, 2);
        }
        if (seconds % 60 != 0) {
            text.add(":").number(seconds % 60, 2);
        }
    }

    /** Null for an ordinary number. */
    static String specialNumeric(byte[] bytes) {
        switch (ByteBuffer.wrap(bytes).getChar(NUMERIC_SIGN_POSITION)) {
            case 0xC000:
                return "NaN";
            case 0xD000:
                return "Infinity";
            case 0xF000:
                return "-Infinity";
            default:
                return null;
        }
    }

    /** A point, or the two corners of a box. */
    static String points(byte[] bytes) {
        ByteBuffer fields = ByteBuffer.wrap(bytes);
        StringJoiner points = new StringJoiner(",");
        while (fields.hasRemaining()) {
            points.add("(" + coordinate(fields.getDouble()) + "," + coordinate(fields.getDouble()) + ")");
        }
        return points.toString();
    }

    private static String coordinate(double value) {
        if (!Double.isFinite(value) || value == 0) {
            return Double.toString(value).replace(".0", "");
        }
        BigDecimal number = BigDecimal.valueOf(value).stripTrailingZeros();
        int power = number.precision() - number.scale() - 1;
        if (power >= LEAST_PLAIN_POWER && power <= GREATEST_PLAIN_POWER) {
            return number.toPlainString();
        }
        String exponent = (power < 0 ? "e-" : "e+") + (Math.abs(power) < 10 ? "0" : "") + Math.abs(power);
        return number.scaleByPowerOfTen(-power).toPlainString() + exponent;
    }

    /** What precedes the text of an array whose subscripts do not all start at 1, such as "[0:2]="; otherwise null. */
    static String unusualBounds(byte[] bytes) {
        ByteBuffer fields = ByteBuffer.wrap(bytes);
        int dimensions = fields.getInt();
        StringBuilder bounds = new StringBuilder();
        boolean isUnusual = false;

        fields.position(ARRAY_HEADER_SIZE);
        for (int i = 0; i < dimensions; i++) {
            int length = fields.getInt();
            int first = fields.getInt();
            bounds.append('[').append(first).append(':').append(first + length - 1).append(']');
            isUnusual |= first != 1;
        }
        return isUnusual ? bounds + "=" : null;
    }
}
