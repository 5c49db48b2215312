package java.lang;

import java.util.Locale;

/** The JDK finds the ends of a word with its locale data. Here a word is a run of letters, digits and marks. */
final class ConditionalSpecialCasingPatch {
    private static boolean isFinalCased(String text, int index, Locale locale) {
        return hasCasedLetter(text, index, -1) && !hasCasedLetter(text, index, 1);
    }

    private static boolean hasCasedLetter(String text, int start, int direction) {
        for (int index = start + direction; index >= 0 && index < text.length(); index += direction) {
            char each = text.charAt(index);
            if (Character.isLowerCase(each) || Character.isUpperCase(each) || Character.isTitleCase(each)) {
                return true;
            }
            if (!Character.isLetterOrDigit(each) && Character.getType(each) != Character.NON_SPACING_MARK) {
                return false;
            }
        }
        return false;
    }
}
