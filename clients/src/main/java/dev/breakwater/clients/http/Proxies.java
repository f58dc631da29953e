package dev.breakwater.clients.http;

import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which proxy, if any, leads to a source or a list. */
public record Proxies(@Nullable ProxyServer https, @Nullable ProxyServer http, NoProxy direct) {
    public static final Proxies NONE = new Proxies(null, null, new NoProxy(""));

    public Optional<ProxyServer> to(URI url) {
        return Optional.ofNullable(isTls(url) ? https : http)
                .filter(proxy -> url.getHost() != null && !direct.names(url));
    }

    public List<ProxyServer> all() {
        return Stream.of(https, http).filter(Objects::nonNull).distinct().toList();
    }

    static boolean isTls(URI url) {
        return "https".equalsIgnoreCase(url.getScheme());
    }
}
