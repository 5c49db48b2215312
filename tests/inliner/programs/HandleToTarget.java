// A method reference within the class is a handle of the invokespecial kind.
import java.util.function.*;
public class HandleToTarget {
    static class A { private String m() { return "m"; } Supplier<String> s() { return this::m; } }
    public static void main(String[] args) { System.out.println(new A().m() + new A().s().get()); }
}
