package near;

/** Overrides Top's package-private method, past a class of another package that does not. */
public class Back extends far.Away {
    @Override String local() { return "Back"; }
}
