package far;

public class Away extends near.Top {
    String local() { return "Away"; }
    public String widened() { return "Away"; }
    @Override protected String guarded() { return "Away>" + super.guarded(); }

    public String own() { return local(); }

    public static class Through extends near.Top.Opener {
        @Override public String widened() { return "Through"; }
    }
}
