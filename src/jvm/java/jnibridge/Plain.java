package jnibridge;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.ChronoLocalDateTime;
import java.time.chrono.ChronoZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Calendar;
import java.util.Date;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Reads Optionals, big numbers and dates for a plain copy. */
final class Plain {
    private static final int NANOSECONDS_PER_MICROSECOND = 1000;

    private Plain() {
    }

    /** What an Optional or one of its primitive kin holds, or null. */
    static Object content(Object optional) {
        if (optional instanceof OptionalInt) {
            OptionalInt number = (OptionalInt) optional;
            return number.isPresent() ? number.getAsInt() : null;
        }
        if (optional instanceof OptionalLong) {
            OptionalLong number = (OptionalLong) optional;
            return number.isPresent() ? number.getAsLong() : null;
        }
        if (optional instanceof OptionalDouble) {
            OptionalDouble number = (OptionalDouble) optional;
            return number.isPresent() ? number.getAsDouble() : null;
        }
        return ((Optional<?>) optional).orElse(null);
    }

    /** An enum constant's name, a decimal with no exponent, a date in ISO 8601, or else the object's own string. */
    static String text(Object value) {
        if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        }
        if (value instanceof BigDecimal) {
            return ((BigDecimal) value).toPlainString();
        }
        Object date = modern(value);
        if (date instanceof ZonedDateTime) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format((ZonedDateTime) date);
        }
        if (date instanceof LocalDateTime) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format((LocalDateTime) date);
        }
        return date.toString();
    }

    /** A date's seconds, microseconds, offset and zone, as src/bridge/copies/dates.c reads them. */
    static String moment(Object value) {
        // The host has this class, but none of java.time.
        if (value.getClass() == Date.class) {
            long time = ((Date) value).getTime();
            return Math.floorDiv(time, 1000) + " " + Math.floorMod(time, 1000) * 1000 + " 0 UTC";
        }
        Object date = modern(value);
        if (date instanceof Instant) {
            return moment((Instant) date, ZoneOffset.UTC, "UTC");
        }
        if (date instanceof ZonedDateTime) {
            ZonedDateTime zoned = (ZonedDateTime) date;
            ZoneId zone = zoned.getZone();
            return moment(zoned.toInstant(), zoned.getOffset(), zone == ZoneOffset.UTC ? "UTC" : zone.getId());
        }
        LocalDateTime local = date instanceof LocalDate ? ((LocalDate) date).atStartOfDay() : (LocalDateTime) date;
        return moment(local.toInstant(ZoneOffset.UTC), ZoneOffset.UTC, "");
    }

    private static String moment(Instant instant, ZoneOffset offset, String zone) {
        int microseconds = instant.getNano() / NANOSECONDS_PER_MICROSECOND;
        return instant.getEpochSecond() + " " + microseconds + " " + offset.getTotalSeconds() + " " + zone;
    }

    /** Any date as an Instant, ZonedDateTime, LocalDateTime or LocalDate. Other values stay as they are. */
    private static Object modern(Object value) {
        if (value instanceof Date) {
            return modern((Date) value);
        }
        if (value instanceof Calendar) {
            Calendar calendar = (Calendar) value;
            return calendar.toInstant().atZone(calendar.getTimeZone().toZoneId());
        }
        if (value instanceof OffsetDateTime) {
            return ((OffsetDateTime) value).toZonedDateTime();
        }
        if (value instanceof ChronoZonedDateTime) {
            return ZonedDateTime.from((ChronoZonedDateTime<?>) value);
        }
        if (value instanceof ChronoLocalDateTime) {
            return LocalDateTime.from((ChronoLocalDateTime<?>) value);
        }
        return value instanceof ChronoLocalDate ? LocalDate.from((ChronoLocalDate) value) : value;
    }

    /** Only the subclasses in java.sql refuse to be instants, so that module is not needed until one is met. */
    private static Object modern(Date date) {
        try {
            return date.toInstant();
        } catch (UnsupportedOperationException dayOrTime) {
            return date instanceof java.sql.Date ? ((java.sql.Date) date).toLocalDate() : date;
        }
    }
}
