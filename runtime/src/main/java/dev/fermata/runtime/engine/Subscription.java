package dev.fermata.runtime.engine;

/** A listener's connection to a {@link Signal} or a {@link Trigger}. Closing it again does nothing. */
public interface Subscription extends AutoCloseable {
    @Override
    void close();
}
