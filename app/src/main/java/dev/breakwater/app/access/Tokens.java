package dev.breakwater.app.access;

import static java.util.Objects.requireNonNull;

import dev.breakwater.app.settings.SignIn;
import dev.breakwater.app.support.CannotRun;
import io.smallrye.jwt.auth.principal.DefaultJWTParser;
import io.smallrye.jwt.auth.principal.JWTAuthContextInfo;
import io.smallrye.jwt.auth.principal.KeyLocationResolver;
import io.smallrye.jwt.auth.principal.ParseException;
import java.util.Set;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.lang.UnresolvableKeyException;
import org.jspecify.annotations.Nullable;

/** Verifies tokens with SmallRye's implementation of MicroProfile JWT. */
public final class Tokens {
    private static final int KEEP_KEYS_THROUGH_OUTAGE_MINUTES = 24 * 60;

    private final OwnKey ownKey;
    private final DefaultJWTParser ownTokens;
    private final @Nullable DefaultJWTParser providersTokens;

    /** Throws {@link CannotRun} if a key that is not fetched from the provider cannot be read. */
    public Tokens(SignIn settings) {
        var own = new JWTAuthContextInfo();
        own.setIssuedBy(OwnKey.ISSUER);
        own.setClockSkew(0);
        this.ownKey = new OwnKey(settings.keyFile());
        this.ownTokens = new DefaultJWTParser(own);
        this.providersTokens = settings.provider() == null ? null : new DefaultJWTParser(rules(settings.provider()));
    }

    /** Throws {@link CannotRun} if the server would listen beyond this machine, and nobody has set up sign-in. */
    public static void requireWayToSignIn(SignIn signIn) {
        if (!signIn.onLoopback() && !signIn.chosen() && !new OwnKey(signIn.keyFile()).exists()) {
            throw new CannotRun(
                    "The setting server.host (SERVER_HOST) must be a loopback address while there is no sign-in. "
                            + "Run ./breakwater token once, or set mp.jwt.verify.issuer, mp.jwt.verify.publickey.location and mp.jwt.verify.audiences.");
        }
    }

    /** Throws {@link BadToken}. */
    public Caller verify(String token) {
        try {
            JsonWebToken verified;
            if (OwnKey.ISSUER.equals(ownTokens.parseOnly(token).getIssuer())) {
                verified = ownTokens.verify(token, ownKey.publicKey().orElseThrow());
            } else {
                verified = requireNonNull(providersTokens).parse(token);
            }
            return new Caller(verified.getName(), Set.copyOf(verified.getGroups()));
        } catch (ParseException | RuntimeException invalid) {
            throw new BadToken(why(invalid.getCause()));
        }
    }

    private static String why(@Nullable Throwable cause) {
        if (cause instanceof InvalidJwtException claims && claims.hasExpired()) {
            return "The token has expired.";
        }
        return cause instanceof UnresolvableKeyException
                ? "No key of the identity provider could be found for the token."
                : "The token is malformed, or its signature, issuer or audience is not one that this server accepts.";
    }

    private static JWTAuthContextInfo rules(SignIn.Provider provider) {
        var rules = new JWTAuthContextInfo(provider.keyLocation(), provider.issuer());
        rules.setPublicKeyContent(provider.key());
        rules.setSignatureAlgorithm(Set.of(provider.algorithm()));
        rules.setExpectedAudience(provider.audiences());
        rules.setGroupsPath(provider.rolesClaim());
        rules.setClockSkew(provider.clockSkewSeconds());
        rules.setTokenAge(provider.oldestSeconds());
        rules.setRelaxVerificationKeyValidation(false);
        // A key that the provider has just begun to use is fetched within a minute.
        rules.setForcedJwksRefreshInterval(1);
        rules.setJwksRetainCacheOnErrorDuration(KEEP_KEYS_THROUGH_OUTAGE_MINUTES);
        if (provider.keyLocation() == null || !provider.keyLocation().matches("(?i)https?:.*")) {
            requireReadableKey(rules);
        }
        return rules;
    }

    private static void requireReadableKey(JWTAuthContextInfo rules) {
        try {
            new KeyLocationResolver(rules);
        } catch (UnresolvableKeyException unreadable) {
            throw new CannotRun(
                    "The key in mp.jwt.verify.publickey or mp.jwt.verify.publickey.location cannot be read.",
                    unreadable);
        }
    }
}
