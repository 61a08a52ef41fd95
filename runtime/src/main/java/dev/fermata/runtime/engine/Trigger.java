package dev.fermata.runtime.engine;

/** A {@link Signal} that carries no value. */
public final class Trigger {
    private final Signal<Trigger> signal = new Signal<>();

    public void connect(Runnable listener) {
        signal.connect(unused -> listener.run());
    }

    /** Connects a listener until the result is closed. */
    public Subscription subscribe(Runnable listener) {
        return signal.subscribe(unused -> listener.run());
    }

    public void emit() {
        signal.emit(this);
    }
}
