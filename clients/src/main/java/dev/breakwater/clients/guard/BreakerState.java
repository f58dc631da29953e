package dev.breakwater.clients.guard;

/** A breaker's state, with its value on the {@code breakwater_breaker_state} gauge. */
public enum BreakerState {
    CLOSED(0),
    OPEN(1),
    HALF_OPEN(2);

    private final int gauge;

    BreakerState(int gauge) {
        this.gauge = gauge;
    }

    public int gauge() {
        return gauge;
    }
}
