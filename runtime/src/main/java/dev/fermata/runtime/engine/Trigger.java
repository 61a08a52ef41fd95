package dev.fermata.runtime.engine;

/** A {@link Signal} that carries no value. */
public final class Trigger {
    private final Signal<Trigger> signal = new Signal<>();

    public void connect(Runnable slot) {
        signal.connect(unused -> slot.run());
    }

    /** Connects a slot until the result is closed. */
    public Subscription subscribe(Runnable slot) {
        return signal.subscribe(unused -> slot.run());
    }

    public void emit() {
        signal.emit(this);
    }
}
