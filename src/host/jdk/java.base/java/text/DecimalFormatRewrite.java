package java.text;

/** Only what a Formatter asks, to group digits. */
public class DecimalFormatRewrite extends NumberFormatRewrite {
    private final int digitsInGroup;

    DecimalFormatRewrite(int digitsInGroup) {
        this.digitsInGroup = digitsInGroup;
    }

    public int getGroupingSize() {
        return digitsInGroup;
    }

    public boolean isGroupingUsed() {
        return true;
    }
}
