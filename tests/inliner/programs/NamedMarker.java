// Reflection reaches a synthetic constructor through the name of its marker class.
public class NamedMarker {
    static class A { private A() { } }
    public static void main(String[] args) throws Throwable {
        System.out.println(new A() != null && A.class.getDeclaredConstructor(Class.forName("NamedMarker$1")) != null);
    }
}
