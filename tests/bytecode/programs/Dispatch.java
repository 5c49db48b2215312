import far.Away;
import near.Back;
import near.Top;

public class Dispatch extends Show {
    interface Root {
        default String name() { return "Root" + secret(); }
        private String secret() { return "!"; }
        static String fixed() { return "Root.fixed"; }
    }
    interface Left extends Root { default String name() { return "Left>" + Root.super.name(); } }
    interface Right extends Root {}
    interface Other { default String name() { return "Other"; } }
    interface Again extends Root { String name(); }
    interface Printable { String toString(); }
    static class Diamond implements Right, Left, Root { public String secret() { return "?"; } }
    static class Both implements Left, Other {
        public String name() { return Left.super.name() + "+" + Other.super.name(); }
    }
    static class Unrelated { public String name() { return "Unrelated"; } }
    static class ClassWins extends Unrelated implements Left, Again {}
    static class General implements Right {}
    static class Specific extends General implements Left {}
    static class Upward extends Specific { public String name() { return "Upward>" + super.name(); } }
    abstract static class Silent implements Again { String viaClass() { return name(); } }

    static class A {
        String field = "A";
        private String own() { return "A.own"; }
        static String hidden() { return "A.hidden"; }
        String chain() { return "A"; }
        Object covariant() { return "A"; }
        String callOwn() { return own(); }
    }
    static class B extends A {
        String field = "B";
        String own() { return "B.own"; }
        static String hidden() { return "B.hidden"; }
        @Override CharSequence covariant() { return "B"; }
    }
    static class C extends B {
        @Override String chain() { return "C>" + super.chain() + super.field + ((A) this).field; }
        @Override String covariant() { return "C>" + super.covariant(); }
        class Inner { String outerSuper() { return C.super.chain() + C.this.chain(); } }
    }
    static class Version implements Comparable<Version> {
        public int compareTo(Version other) { return 42; }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] arguments) {
        Root[] roots = {
            new Diamond(), new Both(), new ClassWins(), new General(), new Specific(), new Upward(), new Root() {},
            (Again) () -> "lambda", new Silent() { public String name() { return "anonymous"; } },
        };
        for (int round = 0; round < 2; round++) {
            for (Root root : roots) show("one site", root.name(), root instanceof Left, root instanceof Again);
        }
        show("through classes", new Diamond().name(), ((General) roots[5]).name(), ((Silent) roots[8]).viaClass());
        show("static", Root.fixed(), A.hidden(), C.hidden());
        for (A a : new A[] {new A(), new B(), new C()}) {
            show("class", a.field, a.own(), a.callOwn(), a.chain(), a.covariant());
        }
        show("inner", new C().new Inner().outerSuper());
        for (Top top : new Top[] {new Top(), new Away(), new Back(), new Top.Opener(), new Away.Through()}) {
            show(top.getClass().getName(), top.all(), top instanceof Away away ? away.own() : "-");
        }
        Printable printable = new Printable() { @Override public String toString() { return "printable"; } };
        show("Object's methods", printable.toString(), printable.equals(printable), roots[0].getClass());
        Comparable raw = new Version();
        show("bridge", raw.compareTo(raw));
        refused("bridge", () -> raw.compareTo("text"));
        refused("null interface", () -> ((Root) null).name());
        refused("null private", () -> ((A) null).own());
        int[][] grid = {{1}, {2}};
        show("array", grid.clone()[1] == grid[1], grid.equals(grid.clone()), grid.hashCode() == grid.hashCode());
    }
}
