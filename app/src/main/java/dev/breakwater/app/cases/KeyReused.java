package dev.breakwater.app.cases;

/** An idempotency key came with another request than the one that it was first used for. */
public final class KeyReused extends RuntimeException {
    KeyReused() {
        super("This key was already used for a different request.");
    }
}
