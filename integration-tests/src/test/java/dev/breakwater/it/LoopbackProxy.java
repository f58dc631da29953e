package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** A firm's proxy, which wants a password. Whatever host it is asked for, it connects only to loopback. */
final class LoopbackProxy implements AutoCloseable {
    static final String PASSWORD = "hush@+:/é";
    static final String CREDENTIALS = Base64.getEncoder().encodeToString(("firm:" + PASSWORD).getBytes(UTF_8));

    /** The first line of each request that had the password. */
    final List<String> admitted = new CopyOnWriteArrayList<>();

    final AtomicInteger wrongPasswords = new AtomicInteger();
    final AtomicInteger openConnections = new AtomicInteger();

    /** The status of each reply, or 0 to pass requests on. */
    volatile int refusal;

    volatile boolean isSilent;

    private final Relay relay;

    LoopbackProxy() throws IOException {
        relay = new Relay(new ServerSocket(0, 100, InetAddress.getLoopbackAddress()), caller -> {
            openConnections.incrementAndGet();
            try {
                serve(caller);
            } finally {
                openConnections.decrementAndGet();
            }
        });
    }

    String address() {
        return "127.0.0.1:" + relay.port();
    }

    String url() {
        return "http://firm:hush%40+%3A%2F%C3%A9@" + address();
    }

    void stopListening() throws IOException {
        relay.close();
    }

    @Override
    public void close() throws IOException {
        stopListening();
    }

    private void serve(Socket caller) throws IOException {
        String head = head(caller).replaceAll("(?im)^proxy-authorization:", "Proxy-Authorization:");
        String[] line = head.split(" ", 3);
        String authorization = "Proxy-Authorization: Basic " + CREDENTIALS + "\r\n";
        if (!head.contains(authorization)) {
            wrongPasswords.addAndGet(head.contains("Proxy-Authorization") ? 1 : 0);
            refuse(caller, 407);
        } else if (isSilent) {
            caller.getInputStream().readAllBytes();
        } else if (refusal != 0) {
            refuse(caller, refusal);
        } else if (line[0].equals("CONNECT")) {
            admitted.add("CONNECT " + line[1]);
            caller.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(ISO_8859_1));
            Relay.join(caller, URI.create("//" + line[1]).getPort(), new byte[0]);
        } else {
            admitted.add(line[0] + " " + line[1]);
            // One request to a connection, so that each passes through here.
            String onward = head.replace(authorization, "Connection: close\r\n");
            Relay.join(caller, URI.create(line[1]).getPort(), onward.getBytes(ISO_8859_1));
        }
    }

    private static void refuse(Socket caller, int status) throws IOException {
        String reply = "HTTP/1.1 %d No\r\nProxy-Authenticate: Basic realm=\"firm\"\r\n".formatted(status)
                + "Connection: close\r\nContent-Length: 9\r\n\r\n<p>No</p>";
        caller.getOutputStream().write(reply.getBytes(ISO_8859_1));
        // Closing with a body unread would reset the connection.
        caller.shutdownOutput();
        caller.getInputStream().readAllBytes();
    }

    private static String head(Socket caller) throws IOException {
        var head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = caller.getInputStream().read();
            if (next < 0) {
                throw new EOFException();
            }
            head.append((char) next);
        }
        return head.toString();
    }
}
