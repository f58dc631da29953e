package dev.breakwater.clients.http;

import jakarta.ws.rs.client.ClientRequestContext;
import java.io.IOException;
import java.net.Authenticator;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The way that one request to a source or a list takes. The JDK has one proxy selector for the whole process, so ours
 * answers only on a thread that has a route open. That leaves the database, Temporal, the webhook and the identity
 * provider alone, and takes in the JDK's own fetch of a missing certificate during the handshake.
 */
public final class Route implements AutoCloseable {
    private static final ThreadLocal<@Nullable Route> OPEN = new ThreadLocal<>();
    private static volatile @Nullable Proxies proxies;

    private @Nullable ProxyServer proxy;
    private boolean isTunnel;
    private boolean hasGivenPassword;

    /** A route that is not opened, and so is never through the proxy. */
    Route() {}

    /** Call this before the process's first {@code HttpURLConnection}, which reads the system properties once. */
    public static void install(Proxies chosen) {
        if (chosen.all().isEmpty()) {
            return;
        }
        proxies = chosen;
        ProxySelector.setDefault(new Selector(ProxySelector.getDefault()));
        Authenticator.setDefault(new TunnelPassword());
        // By default the JDK sends no Basic password for a tunnel.
        System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
        // It would also answer a 407 from inside a tunnel, and so give the password to the source.
        System.setProperty("jdk.http.auth.proxying.disabledSchemes", "Basic");
    }

    /** For this thread's next request, whose client must have {@link #choose} as a filter. */
    public static Route open() {
        var route = new Route();
        if (proxies != null) {
            OPEN.set(route);
        }
        return route;
    }

    /** Settles the open route, now that the address is known. */
    public static void choose(ClientRequestContext request) {
        Route route = proxies == null ? null : OPEN.get();
        if (route != null) {
            route.proxy = proxyTo(request.getUri()).orElse(null);
            route.isTunnel = Proxies.isTls(request.getUri());
            if (route.proxy != null && route.proxy.user() != null && !route.isTunnel) {
                request.getHeaders().putSingle("Proxy-Authorization", route.proxy.basicAuthorization());
            }
        }
    }

    public static Optional<ProxyServer> proxyTo(URI url) {
        return Optional.ofNullable(proxies).flatMap(chosen -> chosen.to(url));
    }

    @Nullable
    ProxyServer proxy() {
        return proxy;
    }

    boolean isTunnel() {
        return isTunnel;
    }

    @Override
    public void close() {
        if (proxies != null) {
            OPEN.remove();
        }
    }

    private static final class Selector extends ProxySelector {
        private final ProxySelector jdks;

        Selector(ProxySelector jdks) {
            this.jdks = jdks;
        }

        @Override
        public List<Proxy> select(URI url) {
            Route route = OPEN.get();
            // Each plain socket asks too, with the scheme "socket".
            if (route == null || "socket".equals(url.getScheme())) {
                return jdks.select(url);
            }
            return List.of(route.proxy == null ? Proxy.NO_PROXY : route.proxy.asProxy());
        }

        @Override
        public void connectFailed(URI url, SocketAddress address, IOException failure) {
            jdks.connectFailed(url, address, failure);
        }
    }

    /** Answers once for each request. The JDK would try a wrong password 20 times, which can lock the account. */
    private static final class TunnelPassword extends Authenticator {
        @Override
        protected @Nullable PasswordAuthentication getPasswordAuthentication() {
            Route route = OPEN.get();
            if (route == null
                    || route.proxy == null
                    || route.proxy.user() == null
                    || route.hasGivenPassword
                    || getRequestorType() != RequestorType.PROXY
                    || !"basic".equalsIgnoreCase(getRequestingScheme())) {
                return null;
            }
            route.hasGivenPassword = true;
            return new PasswordAuthentication(
                    route.proxy.user(), route.proxy.password().toCharArray());
        }
    }
}
