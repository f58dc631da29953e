package dev.breakwater.it;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Accepts connections on loopback, each on a thread of its own, for stand-ins that pass bytes on. */
final class Relay implements AutoCloseable {
    interface Handler {
        void serve(Socket caller) throws IOException;
    }

    private final ServerSocket listener;

    Relay(ServerSocket listener, Handler handler) {
        this.listener = listener;
        Thread.ofPlatform().daemon().start(() -> {
            while (!listener.isClosed()) {
                try {
                    Socket caller = listener.accept();
                    serveApart(caller, handler);
                } catch (IOException closed) {
                    return;
                }
            }
        });
    }

    /** Sends {@code first} to a port on loopback, and then copies both ways until either side ends. */
    static void join(Socket caller, int port, byte[] first) throws IOException {
        try (var target = new Socket(InetAddress.getLoopbackAddress(), port)) {
            target.getOutputStream().write(first);
            serveApart(caller, same -> target.getInputStream().transferTo(same.getOutputStream()));
            caller.getInputStream().transferTo(target.getOutputStream());
        }
    }

    int port() {
        return listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private static void serveApart(Socket caller, Handler handler) {
        Thread.ofPlatform().daemon().start(() -> {
            try (caller) {
                handler.serve(caller);
            } catch (IOException hungUp) {
                // Either side may end a connection at any time.
            }
        });
    }
}
