package jnibridge;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;

/** Spells dates and times as SQL does. It takes bare fields too, since java.time has no month 0 and no hour 30. */
final class TimeText {
    private static final int NANO_DIGITS = 9;

    private final StringBuilder text = new StringBuilder(40);

    static String of(Temporal value) {
        if (value instanceof LocalDateTime) {
            LocalDateTime moment = (LocalDateTime) value;
            return new TimeText().add(moment.toLocalDate().toString()).add(" ").time(moment.toLocalTime()).toString();
        }
        if (value instanceof LocalTime) {
            return new TimeText().time((LocalTime) value).toString();
        }
        if (value instanceof OffsetDateTime) {
            return of(((OffsetDateTime) value).toLocalDateTime()) + offset(((OffsetDateTime) value).getOffset());
        }
        if (value instanceof OffsetTime) {
            return of(((OffsetTime) value).toLocalTime()) + offset(((OffsetTime) value).getOffset());
        }
        return value.toString();
    }

    private static String offset(ZoneOffset offset) {
        return offset.getTotalSeconds() == 0 ? "+00:00" : offset.getId();
    }

    TimeText add(String piece) {
        text.append(piece);
        return this;
    }

    /** Pads with zeros to at least `width` digits. */
    TimeText number(int number, int width) {
        String digits = Integer.toString(number);
        for (int i = digits.length(); i < width; i++) {
            text.append('0');
        }
        return add(digits);
    }

    TimeText date(int year, int month, int day) {
        return number(year, 4).add("-").number(month, 2).add("-").number(day, 2);
    }

    TimeText time(int hours, int minutes, int seconds) {
        return number(hours, 2).add(":").number(minutes, 2).add(":").number(seconds, 2);
    }

    TimeText time(LocalTime time) {
        return time(time.getHour(), time.getMinute(), time.getSecond()).fraction(time.getNano(), 0);
    }

    /** Leaves out the zeros that end a fraction, beyond its first `width` digits. */
    TimeText fraction(int nanoseconds, int width) {
        int digits = NANO_DIGITS;
        int rest = nanoseconds;
        while (digits > width && rest % 10 == 0) {
            rest /= 10;
            digits--;
        }
        return digits == 0 ? this : add(".").number(rest, digits);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
