package dev.breakwater.clients.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Outcome;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.core.MultivaluedHashMap;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An HTTP reply, read to its end so that its connection is free, and the rules that every service's replies share. */
public final class Reply {
    private static final int LARGEST_BODY = 10 * 1024 * 1024;
    private static final Pattern CODE = Pattern.compile("[\\w-]{1,40}");

    private static final Pattern NUMBER = Pattern.compile("\\d{1,12}");

    private final int status;
    private final MultivaluedMap<String, String> headers;
    private final byte[] body;
    private final JsonNode json;
    private boolean foreign404;

    private Reply(int status, MultivaluedMap<String, String> headers, byte[] body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
        this.json = WireJson.parse(isOversized() ? new byte[0] : body);
    }

    /** A reply with only a status, for a call whose body is read elsewhere or ignored. */
    public static Reply ofStatus(int status) {
        return new Reply(status, new MultivaluedHashMap<>(), new byte[0]);
    }

    /** Sends the request and reads the body. Call it inside the breaker, so that the timeout covers both. */
    public static <A> Reply of(A api, Function<A, Response> request) {
        try (Route route = Route.open()) {
            return by(route, api, request);
        }
    }

    /** As {@link #of}, for one of the firm's own systems, which is not behind its outbound proxy. */
    public static <A> Reply ofInternal(A api, Function<A, Response> request) {
        return by(new Route(), api, request);
    }

    private static <A> Reply by(Route route, A api, Function<A, Response> request) {
        try (Response response = request.apply(api)) {
            var reply = new Reply(response.getStatus(), response.getStringHeaders(), bodyOf(response));
            NetworkFault.in(reply, route).ifPresent(fault -> {
                throw fault.failing(Rejection.Reach.SERVICE);
            });
            return reply;
        } catch (ProcessingException | SocketException failure) {
            throw NetworkFault.of(failure, route).failing(Rejection.Reach.SERVICE);
        }
    }

    /** This reply, if it is a 2xx with a JSON body. Otherwise throws a {@link ServiceDown} or a {@link Rejection}. */
    public Reply requireAnswer() {
        requireSuccess(status);
        if (isOversized()) {
            throw new Rejection(Outcome.BAD_REPLY, "the reply is over 10 MB", this);
        }
        if (json.isMissingNode()) {
            throw new ServiceDown(
                    Outcome.BAD_REPLY,
                    body.length == 0 ? "the reply is empty or cut off" : "the reply is not JSON, or is cut off");
        }
        return this;
    }

    /**
     * Throws unless the status means success. It can be the HTTP status, or one that the service reports inside its
     * reply.
     */
    public void requireSuccess(int code) {
        String http = "HTTP " + code;
        if (code >= 500) {
            throw new ServiceDown(Outcome.UNAVAILABLE, http, retryAfter().orElse(Duration.ZERO));
        } else if (code == 429) {
            throw Rejection.throttled("too many requests, " + http, this, Duration.ZERO);
        } else if (code == 401 || code == 403) {
            throw new Rejection(Outcome.CREDENTIALS, "access is denied, " + http, this);
        } else if (code >= 400) {
            throw new Rejection(Outcome.REFUSED, "the request was refused, " + http, this);
        } else if (code / 100 != 2) {
            throw new ServiceDown(Outcome.BAD_REPLY, "a redirect or other unexpected reply, " + http);
        }
    }

    /** Records whether a 404 came from the service. One from a proxy or gateway does not mean "no such company". */
    public Reply withOwn404(boolean isOwn) {
        foreign404 = !isOwn;
        return this;
    }

    public boolean isOwn404() {
        return status == 404 && !foreign404;
    }

    /** Whether the body is text other than JSON, such as an HTML error page. */
    public boolean isWebPage() {
        return json.isMissingNode() && !text().isBlank();
    }

    /** A copy of this reply in which each match of {@code secret} is masked, so that it can be stored as evidence. */
    public Reply withholding(Pattern secret) {
        return new Reply(
                status,
                headers,
                secret.matcher(text())
                        .replaceAll(found -> "*".repeat(found.group().length()))
                        .getBytes(UTF_8));
    }

    public int status() {
        return status;
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.getFirst(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    public OptionalLong numberHeader(String name) {
        return number(headers.getFirst(name));
    }

    /** The body as JSON, or a missing node if it is not. */
    public JsonNode json() {
        return json;
    }

    public String text() {
        return new String(body, UTF_8);
    }

    /** How long the service asks us to stay away, in seconds or until a date. */
    Optional<Duration> retryAfter() {
        OptionalLong seconds = numberHeader("Retry-After");
        if (seconds.isPresent()) {
            return Optional.of(Duration.ofSeconds(seconds.getAsLong()));
        }
        try {
            return header("Retry-After")
                    .map(date -> Duration.between(
                            Instant.now(), ZonedDateTime.parse(date, DateTimeFormatter.RFC_1123_DATE_TIME)));
        } catch (DateTimeParseException unreadable) {
            return Optional.empty();
        }
    }

    /** A service's error code, if it looks like one: free text could repeat a key or a name. */
    public static String loggable(String code) {
        return CODE.matcher(code).matches() ? code : "an unknown error";
    }

    public Evidence evidence() {
        return Evidence.of(header(RestClientSetup.SENT).orElse(""), status, body);
    }

    private static OptionalLong number(@Nullable String header) {
        return header != null && NUMBER.matcher(header.strip()).matches()
                ? OptionalLong.of(Long.parseLong(header.strip()))
                : OptionalLong.empty();
    }

    private boolean isOversized() {
        return body.length > LARGEST_BODY;
    }

    private static byte[] bodyOf(Response response) throws SocketException {
        try (InputStream stream = response.readEntity(InputStream.class)) {
            // Content-Length avoids an oversized buffer. It does not apply to a chunked reply.
            boolean isChunked = response.getHeaderString("Transfer-Encoding") != null;
            long stated = number(isChunked ? null : response.getHeaderString("Content-Length"))
                    .orElse(Long.MAX_VALUE);
            return stream.readNBytes((int) Math.min(stated, LARGEST_BODY + 1));
        } catch (IOException broken) {
            // With an error status, the body is not needed, so failing to read it is ignored.
            if (broken instanceof SocketException lost && response.getStatus() < 400) {
                throw lost;
            }
            return new byte[0];
        }
    }
}
