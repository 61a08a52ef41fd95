package dev.fermata.editor.ui;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Subscription;
import dev.fermata.runtime.engine.Subscriptions;
import dev.fermata.runtime.engine.Trigger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import javafx.beans.value.ObservableValue;

/**
 * Holds the subscriptions of one open document's views and view models, and refreshes each view at most once a pulse.
 * Closing it ends them all. It needs no window, and belongs to the thread that pulses it.
 */
public final class Updates implements Subscription {
    /** A refresh that is due whenever one of its sources has signalled. */
    public final class Update {
        private final Runnable refresh;
        private boolean due = true;
        private long lastFlush = -1;

        private Update(Runnable refresh) {
            this.refresh = refresh;
        }

        public Update on(Trigger... triggers) {
            Arrays.stream(triggers).forEach(trigger -> listen(trigger, this::request));
            return this;
        }

        public Update on(Signal<?>... signals) {
            Arrays.stream(signals).forEach(signal -> listen(signal, unused -> request()));
            return this;
        }

        /** Follows JavaFX properties, such as a setting or a control's text. */
        public Update on(ObservableValue<?>... properties) {
            Arrays.stream(properties)
                    .forEach(property -> own(property.subscribe((before, after) -> request())::unsubscribe));
            return this;
        }

        /** Makes the refresh due, for a change that its owner has made itself. */
        public void request() {
            due = true;
        }
    }

    private final Subscriptions subscriptions = new Subscriptions();
    private final Signal<Long> pulsed = new Signal<>();
    private final List<Update> updates = new ArrayList<>();
    private final List<Updates> children = new CopyOnWriteArrayList<>();
    private long flushes;

    /** Makes updates for a view that lives less long. They run after these, until either is closed. */
    public Updates child() {
        Updates child = new Updates();
        children.add(child);
        child.own(() -> children.remove(child));
        return child;
    }

    /** Registers a refresh. It runs in the next pulse, and after that whenever a source that it is {@code on} has signalled. */
    public Update add(Runnable refresh) {
        Update update = new Update(refresh);
        updates.add(update);
        return update;
    }

    /** Calls the listener at once on each emission, for events of which none may be missed. */
    public <T> void listen(Signal<T> signal, Consumer<? super T> listener) {
        own(signal.subscribe(listener));
    }

    public void listen(Trigger trigger, Runnable listener) {
        own(trigger.subscribe(listener));
    }

    /** Runs work that goes by the clock in every pulse, before the refreshes. It is given the wall time in nanoseconds. */
    public void eachPulse(LongConsumer work) {
        listen(pulsed, work::accept);
    }

    /** Closes the subscription when this is closed. */
    public void own(Subscription subscription) {
        subscriptions.add(subscription);
    }

    /** Runs the work that was given to {@link #eachPulse}. */
    public void tick(long now) {
        pulsed.emit(now);
        children.forEach(child -> child.tick(now));
    }

    /** Runs the refreshes that are due, also those that another makes due. One that has run waits for the next flush. */
    public void flush() {
        flushes++;
        boolean ranAny = true;
        while (ranAny) {
            ranAny = false;
            // By index, since a refresh may add another.
            for (int i = 0; i < updates.size(); i++) {
                Update update = updates.get(i);
                if (update.due && update.lastFlush != flushes) {
                    update.due = false;
                    update.lastFlush = flushes;
                    ranAny = true;
                    update.refresh.run();
                }
            }
        }
        children.forEach(Updates::flush);
    }

    @Override
    public void close() {
        children.forEach(Updates::close);
        subscriptions.close();
        updates.clear();
    }
}
