package java.lang;

/** javac 21 and later throw this from a switch, whichever JDK has built the host. */
public final class MatchException extends RuntimeException {
    private static final long serialVersionUID = 0;

    public MatchException(String message, Throwable cause) {
        super(message, cause);
    }
}
