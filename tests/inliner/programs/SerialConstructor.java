// Reading an object runs the no-argument constructor of its first plain superclass, but never a private one.
import java.io.*;
public class SerialConstructor {
    static class A { private A() { } }
    static class B extends A implements Serializable { private static final long serialVersionUID = 1; }
    public static void main(String[] args) throws Throwable {
        ByteArrayOutputStream b = new ByteArrayOutputStream();
        try (ObjectOutputStream s = new ObjectOutputStream(b)) { s.writeObject(new B()); }
        try {
            new ObjectInputStream(new ByteArrayInputStream(b.toByteArray())).readObject();
            System.out.println("read");
        } catch (InvalidClassException e) { System.out.println("refused"); }
    }
}
