import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import py4j.ClientServer;
import py4j.DefaultGatewayServerListener;

/** py4j's JVM. It prints its port and password, and runs until its input ends. See client.py for the settings. */
public class Gateway {
    public static void main(String[] arguments) throws IOException {
        String password = UUID.randomUUID().toString();
        ClientServer server = new ClientServer.ClientServerBuilder()
            .javaPort(0)
            .pythonPort(0)
            .authToken(password)
            .enableMemoryManagement(false)
            .autoStartJavaServer(false)
            .build();

        CompletableFuture<Integer> port = new CompletableFuture<>();
        server.getJavaServer().addListener(new DefaultGatewayServerListener() {
            @Override
            public void serverStarted() {
                port.complete(server.getJavaServer().getListeningPort());
            }
        });
        server.startServer();
        System.out.println("[" + port.join() + ", \"" + password + "\"]");

        System.in.readAllBytes();
        System.exit(0);
    }
}
