package dev.fermata.runtime.engine;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Passes a value to its listeners, in order and on the emitting thread. Any thread may use it. */
public final class Signal<T> {
    private final List<Consumer<? super T>> listeners = new CopyOnWriteArrayList<>();

    public void connect(Consumer<? super T> listener) {
        listeners.add(listener);
    }

    /** Connects a listener until the result is closed. */
    public Subscription subscribe(Consumer<? super T> listener) {
        // The wrapper has an identity of its own, so closing twice never removes another connection of the same
        // listener.
        Consumer<T> connection = listener::accept;
        connect(connection);
        return () -> disconnect(connection);
    }

    public void disconnect(Consumer<? super T> listener) {
        listeners.remove(listener);
    }

    public void emit(T value) {
        for (Consumer<? super T> listener : listeners) {
            listener.accept(value);
        }
    }
}
