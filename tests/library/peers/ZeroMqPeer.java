import java.nio.ByteBuffer;
import org.zeromq.ZMQ;

class ZeroMqPeer {
    public static void main(String[] arguments) throws Exception {
        ZMQ.Context context = ZMQ.context(1);
        ZMQ.Socket left = context.socket(ZMQ.PAIR);
        ZMQ.Socket right = context.socket(ZMQ.PAIR);
        left.bind("inproc://test");
        right.connect("inproc://test");

        left.send("ping");
        System.out.println(new String(right.recv(0)));
        right.send("pong!");
        ByteBuffer buffer = ByteBuffer.allocateDirect(16);
        System.out.println(left.recvByteBuffer(buffer, 0) + " " + buffer.position());

        try {
            right.bind("inproc://test");
        } catch (RuntimeException error) {
            System.out.println(error.getClass().getName() + ": " + error.getMessage());
        }
    }
}
