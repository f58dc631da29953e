package dev.breakwater.app.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.breakwater.clients.http.NoProxy;
import dev.breakwater.clients.http.Proxies;
import dev.breakwater.clients.http.ProxyServer;
import java.io.ByteArrayInputStream;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The way out of the firm's network.
 *
 * @param trusted the certificates that are trusted beside the JDK's
 */
public record NetworkSettings(Proxies proxies, List<Certificate> trusted) {
    private static final String TRUST = "breakwater.trust";
    private static final String ADDRESS =
            "an address such as http://user:password@proxy:3128, with the user and the password percent-encoded";
    private static final Pattern PEM =
            Pattern.compile("-----BEGIN CERTIFICATE-----[^-]*(?:-----END CERTIFICATE-----)?");

    static NetworkSettings read(SettingsReader read) {
        return new NetworkSettings(
                proxies(read),
                read.file(TRUST).map(NetworkSettings::certificates).orElse(List.of()));
    }

    private static Proxies proxies(SettingsReader read) {
        String direct = NetworkSettings.<String>variable(read, "no_proxy", "a list", text -> text)
                .orElse("");
        return read.<Proxies>secret("breakwater.proxy", "none, or " + ADDRESS, text -> {
                    ProxyServer proxy = ProxyServer.parse(text);
                    return text.equals("none")
                            ? Proxies.NONE
                            : proxy == null ? null : new Proxies(proxy, proxy, new NoProxy(direct));
                })
                .orElseGet(() -> new Proxies(
                        inherited(read, "https_proxy"),
                        inherited(read, "http_proxy"),
                        new NoProxy(direct + "," + NoProxy.LOOPBACK)));
    }

    private static @Nullable ProxyServer inherited(SettingsReader read, String name) {
        return NetworkSettings.<ProxyServer>variable(
                        read, name, ADDRESS + ". To ignore it, set BREAKWATER_PROXY=none", ProxyServer::parse)
                .orElse(null);
    }

    /** Lower case wins, as it does for curl. */
    private static <T> Optional<T> variable(
            SettingsReader read, String name, String expected, Function<String, @Nullable T> parse) {
        return read.value(name, expected, parse).or(() -> read.value(name.toUpperCase(Locale.ROOT), expected, parse));
    }

    /** Block by block, because a bundle may have comments and keys among its certificates. */
    private static List<Certificate> certificates(byte[] file) {
        List<Certificate> found = new ArrayList<>();
        Matcher block = PEM.matcher(new String(file, ISO_8859_1));
        try {
            while (block.find()) {
                found.add(CertificateFactory.getInstance("X.509")
                        .generateCertificate(
                                new ByteArrayInputStream(block.group().getBytes(ISO_8859_1))));
            }
        } catch (CertificateException damaged) {
            throw SettingsReader.badFile(TRUST, "has a damaged certificate, number " + (found.size() + 1));
        }
        if (found.isEmpty()) {
            throw SettingsReader.badFile(TRUST, "holds no certificate in PEM form");
        }
        return List.copyOf(found);
    }
}
