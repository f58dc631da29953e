package dev.breakwater.app.settings;

import dev.breakwater.app.support.CannotRun;
import io.smallrye.jwt.algorithm.SignatureAlgorithm;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The settings for sign-in.
 *
 * @param chosen whether the settings turn sign-in on; an address other than loopback requires it anyway
 * @param keyFile the key behind {@code breakwater token}
 * @param token what the command line sends to the server
 */
public record SignIn(
        boolean chosen,
        boolean onLoopback,
        Path keyFile,
        @Nullable Provider provider,
        @Nullable String token) {
    private static final String VERIFY = "mp.jwt.verify.";
    private static final int MOST_SECONDS = Integer.MAX_VALUE;

    /** The firm's identity provider, in MicroProfile JWT's own settings. It has a key or a key's location. */
    public record Provider(
            String issuer,
            @Nullable String key,
            @Nullable String keyLocation,
            SignatureAlgorithm algorithm,
            Set<String> audiences,
            @Nullable String rolesClaim,
            int clockSkewSeconds,
            @Nullable Long oldestSeconds) {}

    public boolean isRequired() {
        return chosen || !onLoopback;
    }

    static SignIn read(SettingsReader read, String host, Path data) {
        Provider provider = provider(read);
        return new SignIn(
                read.flag("breakwater.sign-in.required", false) || provider != null,
                isLoopback(host),
                read.<Path>value("breakwater.sign-in.key-file", "a file", Path::of)
                        .orElse(data.resolve("token-key.json")),
                provider,
                read.secretToken("breakwater.token").orElse(null));
    }

    private static @Nullable Provider provider(SettingsReader read) {
        String issuer = read.text(VERIFY + "issuer");
        String key = read.text(VERIFY + "publickey");
        String location = read.text(VERIFY + "publickey.location");
        Set<String> audiences = commaSeparated(read.text(VERIFY + "audiences"));
        String rolesClaim = read.text("breakwater.sign-in.roles-claim");
        if (issuer == null && key == null && location == null) {
            return null;
        } else if (issuer == null || (key == null) == (location == null)) {
            throw new CannotRun(
                    "An identity provider needs mp.jwt.verify.issuer, and one of mp.jwt.verify.publickey and mp.jwt.verify.publickey.location.");
        } else if (audiences.isEmpty()) {
            throw new CannotRun(
                    "An identity provider needs mp.jwt.verify.audiences (MP_JWT_VERIFY_AUDIENCES), or its tokens for other services would be accepted. "
                            + "Set it to the aud claim of its tokens for Breakwater.");
        }
        int oldest = read.number(VERIFY + "token.age", 0, 1, MOST_SECONDS);
        return new Provider(
                issuer,
                key,
                location,
                read.<SignatureAlgorithm>value(
                                VERIFY + "publickey.algorithm",
                                "RS256 or ES256",
                                text -> text.matches("[RE]S256") ? SignatureAlgorithm.valueOf(text) : null)
                        .orElse(SignatureAlgorithm.RS256),
                audiences,
                rolesClaim,
                read.number(VERIFY + "clock.skew", 0, 0, MOST_SECONDS),
                oldest == 0 ? null : (long) oldest);
    }

    private static Set<String> commaSeparated(@Nullable String text) {
        return Arrays.stream(Objects.requireNonNullElse(text, "").split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .collect(Collectors.toUnmodifiableSet());
    }

    private static boolean isLoopback(String host) {
        try {
            return InetAddress.getByName(host).isLoopbackAddress();
        } catch (UnknownHostException unknown) {
            throw new CannotRun("The setting server.host (SERVER_HOST) must be an address of this machine.", unknown);
        }
    }
}
