package dev.breakwater.api.source;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A source's reply, byte for byte.
 *
 * @param request the method, address and body that were sent; keys travel in headers, which are left out
 */
@SuppressWarnings("ArrayRecordComponent") // Replies are large, and are never copied or compared.
public record Evidence(String request, int status, byte[] body, String sha256) {

    public static Evidence of(String request, int status, byte[] body) {
        return new Evidence(request, status, body, sha256(body));
    }

    /** Stands for a reply that is already in the store. */
    public static Evidence kept(String sha256) {
        return new Evidence("", 0, new byte[0], sha256);
    }

    public static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
