package java.text;

import java.util.Locale;
import jdk.internal.host.Host;

/** The symbols of the default locale, en_US, and of those that share them. */
public class DecimalFormatSymbolsRewrite {
    private Locale locale;

    public static DecimalFormatSymbolsRewrite getInstance(Locale locale) {
        if (!locale.equals(Locale.US) && !locale.equals(Locale.ENGLISH) && !locale.equals(Locale.ROOT)) {
            throw Host.lacks("the locale " + locale);
        }
        DecimalFormatSymbolsRewrite symbols = new DecimalFormatSymbolsRewrite();
        symbols.locale = locale;
        return symbols;
    }

    public Locale getLocale() {
        return locale;
    }

    public char getZeroDigit() {
        return '0';
    }

    public char getDecimalSeparator() {
        return '.';
    }

    public char getGroupingSeparator() {
        return ',';
    }

    public char getMinusSign() {
        return '-';
    }
}
