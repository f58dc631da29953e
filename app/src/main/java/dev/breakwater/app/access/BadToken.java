package dev.breakwater.app.access;

/** A token that is invalid or expired. The message says why, and quotes no part of it. */
public final class BadToken extends RuntimeException {
    BadToken(String why) {
        super(why, null, false, false);
    }
}
