package dev.breakwater.clients.http;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The hosts that are reached without the proxy, as {@code NO_PROXY} lists them. No name is looked up to decide. */
public final class NoProxy {
    public static final String LOOPBACK = "localhost,127.0.0.0/8,::1";

    private static final String BYTE = "(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)";
    private static final Pattern IPV4 = Pattern.compile("(?:" + BYTE + "\\.){3}" + BYTE);
    private static final Pattern WITH_PORT = Pattern.compile("([^:]+|\\[.+]):(\\d{1,5})");
    private static final Pattern RANGE = Pattern.compile("(.+)/(\\d{1,3})");

    private final List<Predicate<URI>> rules;

    /** Other programs read the same variable, so an entry that means nothing here matches nothing, and is no error. */
    public NoProxy(String entries) {
        rules = Arrays.stream(entries.toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .filter(entry -> !entry.isEmpty())
                .map(NoProxy::rule)
                .toList();
    }

    boolean names(URI url) {
        return rules.stream().anyMatch(rule -> rule.test(url));
    }

    private static Predicate<URI> rule(String entry) {
        Matcher withPort = WITH_PORT.matcher(entry);
        Matcher range = RANGE.matcher(entry);
        if (entry.equals("*")) {
            return url -> true;
        } else if (withPort.matches()) {
            int port = Integer.parseInt(withPort.group(2));
            return rule(withPort.group(1)).and(url -> portOf(url) == port);
        } else if (range.matches()) {
            return within(range.group(1), Integer.parseInt(range.group(2)));
        } else if (literal(entry).isPresent()) {
            return within(entry, Integer.MAX_VALUE);
        }
        String domain = "." + entry.replaceFirst("^\\*?\\.", "");
        return url -> ("." + url.getHost().toLowerCase(Locale.ROOT)).endsWith(domain);
    }

    private static Predicate<URI> within(String network, int bits) {
        Optional<byte[]> first = literal(network);
        return url -> first.flatMap(
                        start -> literal(url.getHost()).filter(address -> sharePrefix(start, address, bits)))
                .isPresent();
    }

    private static boolean sharePrefix(byte[] one, byte[] other, int bits) {
        int differing = new BigInteger(1, one).xor(new BigInteger(1, other)).bitLength();
        return one.length == other.length && differing <= Math.max(0, one.length * 8 - bits);
    }

    private static Optional<byte[]> literal(String host) {
        boolean isIpv6 = host.contains(":");
        if (!isIpv6 && !IPV4.matcher(host).matches()) {
            return Optional.empty();
        }
        try {
            // The JDK never takes what is in brackets for a name.
            return Optional.of(InetAddress.getByName(isIpv6 && !host.startsWith("[") ? "[" + host + "]" : host)
                    .getAddress());
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }

    private static int portOf(URI url) {
        return url.getPort() >= 0 ? url.getPort() : Proxies.isTls(url) ? 443 : 80;
    }
}
