import com.sun.jna.NativeLibrary;

class JnaPeer {
    public static void main(String[] arguments) throws Exception {
        NativeLibrary libc = NativeLibrary.getInstance("libc.so.6");
        System.out.println(libc.getFunction("abs").invokeInt(new Object[] {-42}));
        byte[] text = new byte[32];
        int length = libc.getFunction("sprintf", 2 << 7).invokeInt(new Object[] {text, "%d %.2f", 7, 0.5});
        System.out.println(new String(text, 0, length));
        try {
            libc.getFunction("no_such_function");
        } catch (Error error) {
            System.out.println(error.getClass().getName());
        }
    }
}
