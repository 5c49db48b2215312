// Dropping constants renumbers the others, in every kind of attribute.
import java.lang.annotation.*;
import java.util.*;
public class Annotated {
    @Retention(RetentionPolicy.RUNTIME) @Target({ElementType.TYPE_USE, ElementType.METHOD, ElementType.PARAMETER})
    @interface T { String[] s() default {"d"}; Class<?> c() default List.class; ElementType e() default ElementType.TYPE;
        Retention r() default @Retention(RetentionPolicy.CLASS); long l() default 1L << 40; }
    static class A {
        private int x;
        @T(s = {"a", "b"}, c = A.class, e = ElementType.FIELD, r = @Retention(RetentionPolicy.SOURCE), l = 7)
        private <U extends @T Number> void m(@T(l = 8) List<@T(l = 9) U> p) throws @T IllegalStateException { }
    }
    public static void main(String[] args) throws Throwable {
        A a = new A();
        a.x += 2;
        @T Object o = (@T Object) new @T ArrayList<@T String>();
        a.m(null);
        java.lang.reflect.Method m = A.class.getDeclaredMethod("m", List.class);
        T t = m.getAnnotation(T.class);
        System.out.println(Arrays.toString(t.s()) + t.c().getSimpleName() + t.e() + t.r().value() + t.l()
            + ((T) m.getParameterAnnotations()[0][0]).l() + m.getGenericParameterTypes()[0] + (o instanceof @T List));
    }
}
