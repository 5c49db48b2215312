// Two private methods that would override each other if both were widened.
public class PrivateRivals {
    static class A { private String m() { return "A"; } private String n() { return "a"; } }
    static class B extends A { private String m() { return "B"; } private String n() { return "b"; } }
    public static void main(String[] args) {
        B b = new B();
        System.out.println(((A) b).m() + b.m() + ((A) b).n());
    }
}
