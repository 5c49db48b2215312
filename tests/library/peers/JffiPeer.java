import com.kenai.jffi.*;

class JffiPeer {
    public static void main(String[] arguments) throws Exception {
        MemoryIO io = MemoryIO.getInstance();
        long memory = io.allocateMemory(16, true);
        io.putZeroTerminatedByteArray(memory, "bridge".getBytes(), 0, 6);
        CallContext context = new CallContext(Type.UINT64, Type.POINTER);
        long strlen = Library.openLibrary("libc.so.6", Library.LAZY).getSymbolAddress("strlen");
        System.out.println(Invoker.getInstance().invokeL1(context, strlen, memory));
        System.out.println(new String(io.getZeroTerminatedByteArray(memory + 1)));
        System.out.println(io.newDirectByteBuffer(memory, 4).getInt());
    }
}
