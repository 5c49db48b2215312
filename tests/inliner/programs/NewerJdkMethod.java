// Java 15 gave CharSequence a default isEmpty, which a widened method of that name would displace.
public class NewerJdkMethod {
    static class A implements CharSequence {
        private boolean isEmpty() { return false; }
        public int length() { return 0; }
        public char charAt(int i) { return 'a'; }
        public CharSequence subSequence(int from, int to) { return this; }
    }
    public static void main(String[] args) throws Throwable {
        System.out.println(new A().isEmpty() + " " + CharSequence.class.getMethod("isEmpty").invoke(new A()));
    }
}
