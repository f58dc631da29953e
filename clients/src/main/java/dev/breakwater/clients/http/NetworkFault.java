package dev.breakwater.clients.http;

import dev.breakwater.api.source.Outcome;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/**
 * A failure on the way to a service, which says nothing about our key or the company. Its cause never repeats an
 * exception's message, which may hold the URL and so a person's name.
 *
 * @param status the proxy's HTTP status, or 0
 */
public record NetworkFault(String cause, int status) {
    private static final String PROXY = "the proxy ";
    private static final String CERTIFICATE = "its TLS certificate ";

    /** The JDK gives a refused tunnel's status only in a message. */
    private static final Pattern NO_TUNNEL = Pattern.compile("Unable to tunnel through proxy.*?\"\\S+ (\\d{3})");

    public static NetworkFault of(Throwable failure, Route route) {
        List<Throwable> chain =
                Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
        ProxyServer proxy = route.proxy();
        if (has(chain, CertificateException.class)) {
            return new NetworkFault(CERTIFICATE + certificateFlaw(chain), 0);
        } else if (proxy == null) {
            return new NetworkFault(brokenConnection(chain), 0);
        }
        for (Throwable link : chain) {
            Matcher refusal = NO_TUNNEL.matcher(String.valueOf(link.getMessage()));
            if (refusal.lookingAt()) {
                return refusal(proxy, Integer.parseInt(refusal.group(1)));
            }
        }
        boolean isUnreachable =
                has(chain, ConnectException.class, UnknownHostException.class, NoRouteToHostException.class);
        return new NetworkFault(
                isUnreachable ? PROXY + proxy + " cannot be reached" : brokenConnection(chain) + through(proxy), 0);
    }

    /**
     * Whether this reply may be the proxy's own. Services explain themselves in JSON, and proxies do not. Inside a
     * tunnel only a proxy that inspects TLS can answer, which it does with a 403.
     */
    public static Optional<NetworkFault> in(Reply reply, Route route) {
        ProxyServer proxy = route.proxy();
        if (proxy == null) {
            return Optional.empty();
        }
        int status = reply.status();
        boolean mayBeProxys = switch (status) {
            case 403 -> reply.json().isMissingNode();
            case 404 -> !route.isTunnel() && reply.isWebPage();
            case 502, 503, 504 -> !route.isTunnel() && reply.json().isMissingNode();
            default -> false;
        };
        if (mayBeProxys) {
            return Optional.of(
                    new NetworkFault(PROXY + proxy + ", or the service behind it, answered HTTP " + status, status));
        }
        return status == 407 ? Optional.of(refusal(proxy, status)) : Optional.empty();
    }

    /** The end of a cause, for a failure that may be the proxy's or the service's. */
    public static String through(ProxyServer proxy) {
        return ", through " + PROXY + proxy;
    }

    public static boolean namesProxy(String cause) {
        return cause.contains(PROXY);
    }

    public static boolean namesCertificate(String cause) {
        return cause.contains(CERTIFICATE);
    }

    /** No 4xx counts on a breaker, not even a proxy's. Either way the service is unavailable, so cases wait for it. */
    public RuntimeException failing(Rejection.Reach reach) {
        if (status / 100 == 4) {
            return new Rejection(Outcome.UNAVAILABLE, cause, Reply.ofStatus(status), reach, Duration.ZERO);
        }
        return reach == Rejection.Reach.REGION ? new RegionDown(cause) : new ServiceDown(Outcome.UNAVAILABLE, cause);
    }

    private static NetworkFault refusal(ProxyServer proxy, int status) {
        String what = status != 407
                ? "did not connect to it"
                : proxy.user() == null ? "wants a user and a password" : "did not accept the user and the password";
        return new NetworkFault("%s%s %s, HTTP %d".formatted(PROXY, proxy, what, status), status);
    }

    private static String certificateFlaw(List<Throwable> chain) {
        if (has(chain, CertificateExpiredException.class, CertificateNotYetValidException.class)) {
            return "has expired, or is not valid yet";
        }
        return has(chain, CertPathBuilderException.class, CertPathValidatorException.class)
                ? "is not from a trusted authority"
                : "is not valid for its host name";
    }

    private static String brokenConnection(List<Throwable> chain) {
        if (has(chain, ConnectException.class)) {
            return "the connection was refused";
        } else if (has(chain, UnknownHostException.class)) {
            return "its host name does not resolve";
        }
        return has(chain, SSLException.class) ? "the TLS connection failed" : "the connection broke";
    }

    private static boolean has(List<Throwable> chain, Class<?>... kinds) {
        return Stream.of(kinds).anyMatch(kind -> chain.stream().anyMatch(kind::isInstance));
    }
}
