--TEST--
A class that nobody declared is placed by its import, its capitals or its package
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

function show_natives(string $source): void
{
    foreach (jnibridge_natives(jnibridge_declare($source)[0]) as $row) {
        echo "$row[class].$row[name]$row[descriptor]\n";
    }
}

show_natives('package a; import java.util.*; import x.y.View; import x.y.Outer.Inner; import static x.y.Holder.Held;
    class A {
        native void imported(View v, View.Listener l, Inner i, Held h, List<?> list, Map.Entry<?, ?> entry);
        native void neighbours(Other other, Other.Part part, x.y.Full.Part full, lower.case_only c);
    }');
show_natives('class b.Short { static native int unnamed(int, String[], java.util.Map.Entry...); }');

jnibridge_declare('package known; public class Widget { public static final int SIZE = 6; public interface Part {} }');
show_natives('package c; import known.*;
    class C extends Widget { static final int N = SIZE * 7; native void f(Part p); }');
var_dump(jnibridge_class('c.C')->N);

show_thrown(fn () => jnibridge_declare("package d;\nimport android.content.*;\nclass D { native void f(Context c); }"));
var_dump(jnibridge_declare("// nothing\npackage e;"));
?>
--EXPECT--
a.A.imported(Lx/y/View;Lx/y/View$Listener;Lx/y/Outer$Inner;Lx/y/Holder$Held;Ljava/util/List;Ljava/util/Map$Entry;)V
a.A.neighbours(La/Other;La/Other$Part;Lx/y/Full$Part;Llower/case_only;)V
b.Short.unnamed(I[Ljava/lang/String;[Ljava/util/Map$Entry;)I
c.C.f(Lknown/Widget$Part;)V
int(42)
JniBridge\FormatException: Bad declaration on line 3: the class Context is unknown, and may be from this package or from android.content; import it by name, or load its jar first
array(0) {
}
