package jnibridge;

import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;

/**
 * Makes Java's dates from the parts of PHP's: seconds since 1970, microseconds, seconds east of UTC, and a zone's name.
 * Each result is declared as an Object, so that no class is loaded before it is wanted.
 */
final class Dates {
    private static final int THOUSAND = 1000;
    private static final int SECONDS_PER_DAY = 86400;

    private Dates() {
    }

    /** Where Java lacks the zone, or has other rules for it, the offset alone keeps both the instant and the clock right. */
    static Object zonedDateTime(long seconds, int microseconds, int offset, String zone) {
        Instant instant = (Instant) instant(seconds, microseconds);
        ZoneId known = zone == null ? null : zoneNamed(zone);
        ZonedDateTime named = known == null ? null : instant.atZone(known);
        if (named != null && named.getOffset().getTotalSeconds() == offset) {
            return named;
        }
        return instant.atZone(ZoneOffset.ofTotalSeconds(offset));
    }

    /** Null if Java lacks it. PHP takes a name in any case, and may keep it as it was written. */
    private static ZoneId zoneNamed(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException unknown) {
            for (String known : ZoneId.getAvailableZoneIds()) {
                if (known.equalsIgnoreCase(name)) {
                    return ZoneId.of(known);
                }
            }
            return null;
        }
    }

    static Object offsetDateTime(long seconds, int microseconds, int offset) {
        LocalDateTime clock = (LocalDateTime) localDateTime(seconds, microseconds, offset);
        return OffsetDateTime.of(clock, ZoneOffset.ofTotalSeconds(offset));
    }

    static Object instant(long seconds, int microseconds) {
        return Instant.ofEpochSecond(seconds, microseconds * THOUSAND);
    }

    static Object timestamp(long seconds, int microseconds) {
        return Timestamp.from((Instant) instant(seconds, microseconds));
    }

    static Object date(long seconds, int microseconds) {
        return new Date(seconds * THOUSAND + microseconds / THOUSAND);
    }

    static Object localDateTime(long seconds, int microseconds, int offset) {
        return LocalDateTime.ofEpochSecond(seconds + offset, microseconds * THOUSAND, ZoneOffset.UTC);
    }

    static Object localDate(long seconds, int microseconds, int offset) {
        return LocalDate.ofEpochDay(Math.floorDiv(seconds + offset, SECONDS_PER_DAY));
    }

    /** Midnight of that day in Java's zone, as JDBC reads it. Null if the class's older calendar has no such day. */
    static Object sqlDate(long seconds, int microseconds, int offset) {
        LocalDate day = (LocalDate) localDate(seconds, microseconds, offset);
        java.sql.Date date = java.sql.Date.valueOf(day);
        return date.toLocalDate().equals(day) ? date : null;
    }

    /** By its name if it has one, and else by its offset. Null if Java lacks it. */
    static Object zone(String name, int offset) {
        if (name != null) {
            return zoneNamed(name);
        }
        return Math.abs(offset) <= ZoneOffset.MAX.getTotalSeconds() ? ZoneOffset.ofTotalSeconds(offset) : null;
    }
}
