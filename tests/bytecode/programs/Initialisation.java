public class Initialisation extends Show {
    static int note(String what) { show("runs", what); return what.length(); }

    interface Plain { int MARK = note("Plain"); }
    interface Defaulted { int MARK = note("Defaulted"); default void method() {} }
    interface Below extends Defaulted, Plain { int OWN = note("Below"); }
    interface Deep { int MARK = note("Deep"); default void deep() {} }
    interface Shallow extends Deep { int OWN = note("Shallow"); default void shallow() {} static void call() {} }
    interface Private { int MARK = note("Private"); private void hidden() {} }
    static class Base { static int inherited = note("Base"); static void call() {} }
    static class Derived extends Base implements Below, Shallow, Private { static { note("Derived"); } }

    static class Constants {
        static final int NUMBER = 7;
        static final String TEXT = "text";
        static final Integer BOX = 8;
        static { note("Constants"); }
    }

    static class Hen { static int before = 1, eggs = Egg.hens + 10, after = 2; }
    static class Egg { static int hens = Hen.before * 100 + Hen.after + Hen.eggs; }
    static class Parent { static Object child = new Child(); static { note("Parent"); } }
    static class Child extends Parent { static { note("Child"); } Child() { note("new Child"); } }
    static class Single {
        static Single only = new Single();
        static int reset = 5, kept;
        Single() { reset++; kept++; }
    }

    static class Broken { static int value = 1 / (note("Broken") - 6); static void call() {} }
    static class BelowBroken extends Broken { static { note("BelowBroken"); } }
    static class Fatal { static { if (note("Fatal") > 0) throw new AssertionError("as it is"); } }
    interface BrokenFace { int VALUE = Integer.parseInt("x"); default void method() {} }
    static class Implementer implements BrokenFace {}

    static class Written { static long value = note("Written"); }
    static class Called { static { note("Called"); } static void call(int argument) {} }
    static class Made { static { note("Made"); } Made(int argument) {} }
    static class Named { static { note("Named"); } }
    static class Referred { static { note("Referred"); } static void call() {} }
    enum Planet { NEAR, FAR; static { note("Planet"); } Planet() { note(name()); } }

    static class Early { Early() { peek(); } void peek() {} }
    static class Late extends Early {
        int first = note("field");
        { note("block"); }
        Late() { this(note("argument")); note("outer constructor"); }
        Late(int unused) { peek(); }
        @Override void peek() { show("field", first); }
    }

    public static void main(String[] arguments) throws Exception {
        show("no use", Constants.NUMBER, Constants.TEXT, Constants.class.getName(), new Constants[1][1].length);
        show("no use", (Object) "" instanceof Constants, (Constants) null);
        show("a box is no constant", Constants.BOX);
        show("an inherited field", Derived.inherited);
        Derived.call();
        show("an interface alone", Below.OWN);
        new Derived();
        show("at last", Plain.MARK);
        show("a cycle", Hen.eggs, Egg.hens);
        new Child();
        show("itself", Single.reset, Single.kept);
        for (int i = 0; i < 2; i++) {
            try {
                show("value", Broken.value);
            } catch (ExceptionInInitializerError error) {
                show("first", error.getMessage(), error.getCause());
            } catch (NoClassDefFoundError error) {
                show("again", error.getMessage());
            }
            refused("call", () -> Broken.call());
            refused("subclass", () -> new BelowBroken());
            message("an Error", () -> new Fatal());
            refused("interface", () -> new Implementer());
        }
        Written.value = note("value to write");
        Called.call(note("argument of a call"));
        new Made(note("argument of a constructor"));
        show("found", Class.forName("Initialisation$Named", false, Initialisation.class.getClassLoader()));
        show("found", Class.forName("Initialisation$Named"));
        Runnable reference = Referred::call;
        note("reference made");
        reference.run();
        show("enum", Planet.FAR);
        new Late();
    }
}
