package dev.fermata.runtime.engine;

import java.util.ArrayDeque;
import java.util.Deque;

/** The subscriptions of one owner, which end together when the owner is closed. */
public final class Subscriptions implements Subscription {
    private final Deque<Subscription> open = new ArrayDeque<>();

    public void add(Subscription subscription) {
        open.push(subscription);
    }

    /** The newest is closed first. */
    @Override
    public void close() {
        while (!open.isEmpty()) {
            open.pop().close();
        }
    }
}
