package dev.breakwater.clients.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An HTTP proxy. Each character of the user and the password stands for one byte that is sent. */
public record ProxyServer(String host, int port, @Nullable String user, String password) {
    private static final Pattern ADDRESS = Pattern.compile("(?i)(?:http://)?(?!\\w+://)"
            + "(?:(?<user>[^:]+)(?::(?<password>.*))?@)?"
            + "(?<host>[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(?<port>[1-9]\\d{0,4}))?/?");

    /** Reads {@code http://user:password@host:port}, of which only the host is needed. Null if it is anything else. */
    public static @Nullable ProxyServer parse(String address) {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            return null;
        }
        int port = Integer.parseInt(requireNonNullElse(parts.group("port"), "80"));
        String user = parts.group("user");
        return port > 65_535
                ? null
                : new ProxyServer(
                        parts.group("host"),
                        port,
                        user == null ? null : decoded(user),
                        decoded(requireNonNullElse(parts.group("password"), "")));
    }

    /** Unresolved, so that the name is looked up for each connection. */
    Proxy asProxy() {
        return new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(host, port));
    }

    String basicAuthorization() {
        return "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(ISO_8859_1));
    }

    /** Safe to show. */
    @Override
    public String toString() {
        return host + ":" + port;
    }

    /** A plus is a space only in a form, which is what the decoder is for. */
    private static String decoded(String text) {
        return URLDecoder.decode(new String(text.getBytes(UTF_8), ISO_8859_1).replace("+", "%2B"), ISO_8859_1);
    }
}
