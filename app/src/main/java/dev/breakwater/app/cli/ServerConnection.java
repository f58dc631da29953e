package dev.breakwater.app.cli;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.access.OwnKey;
import dev.breakwater.app.http.Problem;
import dev.breakwater.app.ops.ServerHealth;
import dev.breakwater.app.server.Server;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.settings.SignIn;
import dev.breakwater.app.support.CannotRun;
import dev.breakwater.app.support.Json;
import dev.breakwater.app.support.Logs;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;

/** A command's connection to the running server or, if none answers, to one that it starts and stops itself. */
final class ServerConnection implements AutoCloseable {
    private static final Duration OWN_TOKEN_LASTS = Duration.ofMinutes(5);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final SignIn signIn;
    private final Duration timeout;
    private final URI url;
    private final @Nullable Server embedded;

    ServerConnection(PrintWriter notices) {
        Settings settings = Settings.read(ConfigProvider.getConfig());
        signIn = settings.signIn();
        timeout = settings.policy().timeLimit().plusSeconds(60);
        URI configured = settings.url(settings.port());
        embedded = isBreakwater(configured) ? null : startEmbedded(configured, notices);
        url = embedded == null ? configured : embedded.url();
    }

    byte[] get(String path) throws InterruptedException {
        return readFully(to(path));
    }

    byte[] post(String path, Object body) throws InterruptedException {
        return readFully(to(path).header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.write(body))));
    }

    byte[] upload(String path, byte[] file) throws InterruptedException {
        return readFully(to(path).header("Content-Type", "application/octet-stream")
                .POST(HttpRequest.BodyPublishers.ofByteArray(file)));
    }

    InputStream download(String method, String path) throws InterruptedException {
        return send(to(path).method(method, HttpRequest.BodyPublishers.noBody()));
    }

    /** If no token is set, this signs one for the operating system's user, who can read the key anyway. */
    private HttpRequest.Builder to(String path) {
        var request = HttpRequest.newBuilder(url.resolve(path));
        var key = new OwnKey(signIn.keyFile());
        String token = signIn.token() == null && (key.exists() || (embedded != null && signIn.isRequired()))
                ? key.issue(System.getProperty("user.name"), Caller.LOCAL.roles(), OWN_TOKEN_LASTS)
                : signIn.token();
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    private byte[] readFully(HttpRequest.Builder request) throws InterruptedException {
        try (InputStream body = send(request.timeout(timeout))) {
            return body.readAllBytes();
        } catch (IOException lost) {
            throw failed(lost);
        }
    }

    /** If the server refuses the request, this throws with the server's message. */
    private InputStream send(HttpRequest.Builder request) throws InterruptedException {
        try {
            HttpResponse<InputStream> reply = http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
            if (reply.statusCode() < 300) {
                return reply.body();
            }
            Problem problem = Json.MAPPER.readValue(reply.body(), Problem.class);
            String detail = ReportText.printable(problem.detail());
            if (problem.field() != null && (problem.status() == 400 || problem.status() == 413)) {
                throw new InvalidInput(problem.field(), detail.substring(detail.indexOf(": ") + 2));
            }
            throw new CannotRun(
                    problem.status() == 401 ? detail + " Give this command one in BREAKWATER_TOKEN." : detail);
        } catch (IOException lost) {
            throw failed(lost);
        }
    }

    private CannotRun failed(IOException lost) {
        return new CannotRun("The exchange with the server at %s failed: %s".formatted(url, lost), lost);
    }

    @Override
    public void close() {
        http.close();
        if (embedded != null) {
            embedded.close();
        }
    }

    /** Some other program on the port must not be sent a company's details. */
    private boolean isBreakwater(URI candidate) {
        var live = HttpRequest.newBuilder(candidate.resolve("/health/live"))
                .timeout(Duration.ofSeconds(5))
                .build();
        return http.sendAsync(live, HttpResponse.BodyHandlers.ofString())
                .thenApply(reply -> reply.body().contains('"' + ServerHealth.NAME + '"'))
                .exceptionally(nobody -> false)
                .join();
    }

    private static Server startEmbedded(URI configured, PrintWriter notices) {
        notices.println("No server answers at " + configured + ", so this command starts its own.");
        Logs.keepOnlyErrors();
        System.setProperty("server.port", "0");
        return Server.start();
    }
}
