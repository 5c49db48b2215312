package near;

public class Top {
    String local() { return "Top"; }
    String widened() { return "Top"; }
    protected String guarded() { return "Top"; }

    public String all() { return local() + " " + widened() + " " + guarded(); }

    public static class Opener extends Top {
        @Override public String widened() { return "Opener"; }
    }
}
