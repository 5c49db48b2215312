--TEST--
A bad declaration gives its line and cause, and declares nothing
--FILE--
<?php
require __DIR__ . '/../support/helpers.inc';

$sources = [
    "class A {\n  native int f(int a)\n}",
    "class A {\r\n\r\n  int x = 1\r\n  native void f();\r\n}",
    "class A {\r  void f() {\r    if (true) {\r}",
    "class A {\n  native void f();\n",
    "\n/* open",
    "class A {\n  String s = \"open;\n}",
    "class A {\n  f(int a);\n}",
    "class A {\n  void f(int a) {}\n  void f(int b) {}\n}",
    "class A {}\nclass A {}",
    "class A extends B {}\nclass B extends A {}",
    "class A extends Runnable {}",
    "class A {\n  void x;\n}",
    "class A {\n  native int x;\n}",
    "class A<T extends U, U extends T> {\n  T x;\n}",
    "class A {\n  static final int X = 4294967296;\n}",
    "class A {\n  static final String S = \"caf\xe9\";\n}",
    "class A {\n  int caf\xe9;\n}",
    "\xff\xfec\0l\0a\0s\0s\0",
    "native int f();",
    "class A { # }",
    'src/A.java',
    "Compiled from \"A.java\"\nclass A {\n  A();\n    Code:\n}",
];
foreach ($sources as $source) {
    $error = thrown(fn () => jnibridge_declare($source));
    echo $error instanceof JniBridge\FormatException ? $error->getMessage() : 'wrong outcome', "\n";
}
echo implode(jnibridge_declare('class A { int fine; }'));
?>
--EXPECT--
Bad declaration on line 3: unexpected '}'; expected 'throws', 'default', ';', '{' or '['
Bad declaration on line 3: this value has no ';' after it
Bad declaration on line 2: this '{' is never closed
Bad declaration on line 1: the text ends before this class does
Bad declaration on line 2: a comment is never closed
Bad declaration on line 2: a string is not closed on its line
Bad declaration on line 2: a method needs both a result type and a name
Bad declaration on line 3: f(I)V is declared twice
Bad declaration on line 2: the class A is declared twice
Bad declaration on line 1: the class A inherits from itself
Bad declaration on line 1: java.lang.Runnable is an interface, so a class cannot extend it
Bad declaration on line 2: x cannot have the type V
Bad declaration on line 2: x has a modifier that does not apply to it
Bad declaration on line 1: type variables are bounded by one another more than 256 deep, or in a circle
Bad declaration on line 2: 4294967296 is no valid int
Bad declaration on line 2: a constant is not UTF-8; convert the text to UTF-8
Bad declaration on line 2: a name is not UTF-8; convert the text to UTF-8
Bad declaration on line 1: the text is UTF-16; convert it to UTF-8
Bad declaration on line 1: unexpected 'int' outside a class
Bad declaration on line 1: unexpected '#'
Bad declaration on line 1: unexpected 'src/A'; give the file's contents, not its name
Bad declaration on line 4: unexpected ':'; run javap without -c, -l and -v
A
