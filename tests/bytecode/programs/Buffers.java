import java.nio.*;
import java.util.List;

public class Buffers extends Show {
    static byte[] bytes(ByteBuffer buffer) {
        byte[] all = new byte[buffer.capacity()];
        buffer.duplicate().clear().get(all);
        return all;
    }

    static void exercise(ByteBuffer buffer) {
        show("buffer", buffer.isDirect(), buffer.hasArray(), buffer.order(), buffer);
        buffer.put((byte) -1).putShort((short) -2).putChar('\u4e16').putInt(0x01020304).putLong(Long.MIN_VALUE + 5);
        buffer.putFloat(1.5f).putDouble(-0.1).flip();
        show("written", bytes(buffer), buffer.hashCode());
        show("read", buffer.get(), buffer.getShort(), buffer.getChar(), buffer.getInt(), buffer.getLong(),
            buffer.getFloat(), buffer.getDouble(), buffer.remaining());
        refused("underflow", buffer::get);
        refused("overflow", () -> buffer.putInt(1));
        refused("index", () -> buffer.getLong(25));
        refused("no mark", buffer::reset);
        message("position", () -> buffer.position(33));

        buffer.clear().position(1);
        int[] ints = new int[7];
        buffer.asIntBuffer().put(new int[] {1, -2, 3}).rewind().get(ints);
        show("ints", ints, buffer.asIntBuffer().order(), buffer.asShortBuffer().get(3), buffer.asLongBuffer().get(0));
        buffer.asDoubleBuffer().put(1, 2.5);
        buffer.asFloatBuffer().put(FloatBuffer.wrap(new float[] {0.25f}));
        show("views", buffer.getDouble(9), buffer.getFloat(1), buffer.asCharBuffer().put("hi").flip());
        ByteBuffer slice = buffer.slice(4, 8);
        slice.put(0, (byte) 99).put(1, new byte[] {7, 8});
        show("slice", slice.order(), bytes(slice), buffer.get(4), slice.compareTo(buffer),
            slice.mismatch(buffer.position(4)));
        refused("read-only", () -> slice.asReadOnlyBuffer().put((byte) 0));
        attempt("array", slice::arrayOffset);
        show("compacted", buffer.position(20).compact().position(), bytes(buffer));
        show("copied", ByteBuffer.allocateDirect(32).put(buffer.clear()).flip().equals(ByteBuffer.wrap(bytes(buffer))));
    }

    public static void main(String[] arguments) {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            exercise(ByteBuffer.allocate(32).order(order));
            exercise(ByteBuffer.allocateDirect(32).order(order));
            exercise(ByteBuffer.wrap(new byte[40], 3, 32).slice().order(order));
        }
        show("chars", CharBuffer.wrap("some text", 2, 7).subSequence(1, 4), CharBuffer.allocate(4).append('a').flip());
        show("longs", LongBuffer.wrap(new long[] {1, 2, 3}).position(1).slice().get(1), ByteOrder.nativeOrder());
        refused("negative", () -> ByteBuffer.allocateDirect(-1));
    }
}
