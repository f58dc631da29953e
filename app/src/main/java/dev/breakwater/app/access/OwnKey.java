package dev.breakwater.app.access;

import static java.util.Objects.requireNonNull;

import dev.breakwater.app.db.DataFolder;
import dev.breakwater.app.support.CannotRun;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.PublicKey;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.PublicJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.jws.AlgorithmIdentifiers;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.jwt.NumericDate;
import org.jose4j.lang.JoseException;
import org.jspecify.annotations.Nullable;

/**
 * The key that signs the tokens of {@code breakwater token}. It is created with the first token, and deleting its file
 * revokes them all.
 */
public final class OwnKey {
    static final String ISSUER = "urn:breakwater:token";
    private static final int BITS = 3072;

    private record Loaded(FileTime modified, PublicKey key) {}

    private final Path file;
    private volatile @Nullable Loaded loaded;

    public OwnKey(Path file) {
        this.file = file.toAbsolutePath();
    }

    public boolean exists() {
        return Files.exists(file);
    }

    public String issue(String name, Set<String> roles, Duration lifetime) {
        Instant now = Instant.now();
        var claims = new JwtClaims();
        claims.setIssuer(ISSUER);
        claims.setSubject(name);
        claims.setClaim("upn", name);
        claims.setStringListClaim("groups", List.copyOf(roles));
        claims.setGeneratedJwtId();
        claims.setIssuedAt(NumericDate.fromSeconds(now.getEpochSecond()));
        claims.setExpirationTime(NumericDate.fromSeconds(now.plus(lifetime).getEpochSecond()));
        try {
            createIfMissing();
            var token = new JsonWebSignature();
            token.setHeader("typ", "JWT");
            token.setAlgorithmHeaderValue(AlgorithmIdentifiers.RSA_USING_SHA256);
            token.setPayload(claims.toJson());
            token.setKey(read().getPrivateKey());
            return token.getCompactSerialization();
        } catch (IOException | JoseException unusable) {
            throw new CannotRun(
                    "The token key %s cannot be used: %s"
                            .formatted(file, unusable.getClass().getSimpleName()),
                    unusable);
        }
    }

    /** Checks the file on each call, so that creating or deleting the key takes effect without a restart. */
    Optional<PublicKey> publicKey() {
        try {
            FileTime modified = Files.getLastModifiedTime(file);
            Loaded known = loaded;
            if (known == null || !known.modified.equals(modified)) {
                known = new Loaded(modified, read().getPublicKey());
                loaded = known;
            }
            return Optional.of(known.key);
        } catch (IOException | JoseException noKey) {
            return Optional.empty();
        }
    }

    private PublicJsonWebKey read() throws IOException, JoseException {
        return PublicJsonWebKey.Factory.newPublicJwk(Files.readString(file));
    }

    private void createIfMissing() throws IOException, JoseException {
        if (exists()) {
            return;
        }
        // A temporary file is readable only by its owner. Linking it publishes the key atomically, and fails if one
        // exists.
        Path draft = Files.createTempFile(DataFolder.create(requireNonNull(file.getParent())), ".key", ".partial");
        try {
            Files.writeString(
                    draft, RsaJwkGenerator.generateJwk(BITS).toJson(JsonWebKey.OutputControlLevel.INCLUDE_PRIVATE));
            Files.createLink(file, draft);
        } catch (FileAlreadyExistsException madeMeanwhile) {
            // Another process created the key first, so that key is used.
        } finally {
            Files.delete(draft);
        }
    }
}
