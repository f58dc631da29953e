package dev.breakwater.api.source;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A source's reply, byte for byte.
 *
 * @param request the method, address and body that were sent; keys travel in headers, which are left out
 * @param previous the reply that led to this request, where a question takes several
 */
@SuppressWarnings("ArrayRecordComponent") // Replies are large, and are never copied or compared.
public record Evidence(
        String request,
        int status,
        byte[] body,
        String sha256,
        @Nullable Evidence previous) {

    public static Evidence of(String request, int status, byte[] body) {
        return new Evidence(request, status, body, sha256(body), null);
    }

    /** Stands for a reply that is already in the store. */
    public static Evidence kept(String sha256) {
        return new Evidence("", 0, new byte[0], sha256, null);
    }

    public boolean isKept() {
        return status == 0;
    }

    /** This reply and those before it, oldest first. */
    public Stream<Evidence> chain() {
        return Stream.concat(previous == null ? Stream.empty() : previous.chain(), Stream.of(this));
    }

    Evidence after(@Nullable Evidence earlier) {
        return new Evidence(request, status, body, sha256, previous == null ? earlier : previous.after(earlier));
    }

    public static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
