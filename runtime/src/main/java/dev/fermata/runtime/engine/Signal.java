package dev.fermata.runtime.engine;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Passes a value to whoever has connected, in order and on the emitting thread. Any thread may use it. */
public final class Signal<T> {
    private final List<Consumer<? super T>> slots = new CopyOnWriteArrayList<>();

    public void connect(Consumer<? super T> slot) {
        slots.add(slot);
    }

    /** Connects a slot until the result is closed. */
    public Subscription subscribe(Consumer<? super T> slot) {
        // The wrapper has an identity of its own, so closing twice never removes another connection of the same slot.
        Consumer<T> connection = slot::accept;
        connect(connection);
        return () -> disconnect(connection);
    }

    public void disconnect(Consumer<? super T> slot) {
        slots.remove(slot);
    }

    public void emit(T value) {
        for (Consumer<? super T> slot : slots) {
            slot.accept(value);
        }
    }
}
