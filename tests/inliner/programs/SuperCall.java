// Only the subclass itself may call through super.
public class SuperCall {
    static class A { String m() { return "A"; } }
    static class B extends A {
        String m() { return "B"; }
        class In { String go() { return B.super.m(); } }
    }
    public static void main(String[] args) { System.out.println(new B().new In().go()); }
}
