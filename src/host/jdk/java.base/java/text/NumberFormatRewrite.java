package java.text;

import java.util.Locale;

/** Only what a Formatter asks, to group digits. */
public abstract class NumberFormatRewrite {
    public static NumberFormatRewrite getNumberInstance(Locale locale) {
        DecimalFormatSymbols.getInstance(locale);
        return new DecimalFormatRewrite(3);
    }
}
