package dev.breakwater.clients.guard;

import dev.breakwater.api.source.Source;

/** A source that asks its questions through one circuit. */
public abstract class CircuitSource<A> implements Source {
    protected final Circuit<A> circuit;

    protected CircuitSource(Circuit<A> circuit) {
        this.circuit = circuit;
    }

    @Override
    public String id() {
        return circuit.id();
    }

    @Override
    public String breaker() {
        return circuit.name();
    }
}
