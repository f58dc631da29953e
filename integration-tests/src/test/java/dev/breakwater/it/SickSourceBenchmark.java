package dev.breakwater.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import dev.breakwater.sandbox.Sandbox;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Times investigations behind a sick source: with default settings, and with overdue calls turned off, which is the
 * plain circuit breaker. It prints, and judges nothing.
 */
class SickSourceBenchmark extends OnSandbox {
    private static final int WARM_UP = 30;

    @ParameterizedTest
    @CsvSource({"registry-fr, HANG", "opensanctions, HANG", "registry-fr, DRIP", "registry-fr,"})
    void tenInvestigationsInARow(String source, Mode mode) throws IOException {
        double plain = seconds(source, mode, false);
        double ours = seconds(source, mode, true);
        System.out.printf(
                "%s %s: plain breaker %.1f s, default %.2f s, ratio %.0f%n",
                source, mode == null ? "never connects" : mode, plain, ours, plain / ours);
    }

    /** With no mode, the source's connections never complete. */
    private static double seconds(String source, Mode mode, boolean movesOn) throws IOException {
        SANDBOX.reset();
        Map<String, String> settings = new HashMap<>(Map.of("BREAKWATER_OVERDUE_ENABLED", String.valueOf(movesOn)));
        try (var relay = new Relay()) {
            for (String id : Sandbox.sources()) {
                String prefix =
                        "BREAKWATER_SOURCES_" + id.toUpperCase(Locale.ROOT).replace('-', '_');
                String base = id.equals(source) && mode == null
                        ? "http://127.0.0.1:" + relay.listener.getLocalPort()
                        : SANDBOX.url();
                settings.putAll(
                        Map.of(prefix + "_URL", base + "/" + id, prefix + "_KEY", "key", prefix + "_RATE", "10000"));
            }
            try (var server = RunningServer.launched(settings)) {
                IntStream.range(0, WARM_UP).forEach(i -> server.investigate(Invented.NAMESAKE_IN_LYON));
                if (mode == null) {
                    relay.stall();
                } else {
                    SANDBOX.set(source, mode);
                }
                long start = System.nanoTime();
                List<Report> reports = IntStream.range(0, 10)
                        .mapToObj(i -> server.investigate(Invented.NAMESAKE_IN_LYON))
                        .toList();
                double seconds = (System.nanoTime() - start) / 1e9;
                assertThat(reports.getFirst().toString()).contains(movesOn ? "PENDING" : "TIMED_OUT");
                return seconds;
            }
        }
    }

    /** Passes connections on to the sandbox, until it stalls. Then its queue is full, and the system ignores new ones. */
    private static final class Relay implements AutoCloseable {
        final ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        private final List<Socket> sockets = new CopyOnWriteArrayList<>();
        private volatile boolean stalled;

        Relay() throws IOException {
            inBackground(() -> {
                for (Socket client = listener.accept(); sockets.add(client) && !stalled; client = listener.accept()) {
                    Socket near = client;
                    var far = new Socket(
                            listener.getInetAddress(), SANDBOX.wireMock().port());
                    near.setTcpNoDelay(true);
                    sockets.add(far);
                    inBackground(() -> near.getInputStream().transferTo(far.getOutputStream()));
                    inBackground(() -> far.getInputStream().transferTo(near.getOutputStream()));
                }
                return true;
            });
        }

        void stall() throws IOException {
            stalled = true;
            closeSockets();
            try {
                while (true) {
                    var filler = new Socket();
                    sockets.add(filler);
                    filler.connect(listener.getLocalSocketAddress(), 300);
                }
            } catch (SocketTimeoutException queueIsFull) {
                // Which is what was wanted.
            }
        }

        @Override
        public void close() throws IOException {
            listener.close();
            closeSockets();
        }

        private void closeSockets() throws IOException {
            for (Socket socket : sockets) {
                socket.close();
            }
        }

        private static void inBackground(Callable<?> work) {
            Thread.startVirtualThread(new FutureTask<>(work));
        }
    }
}
