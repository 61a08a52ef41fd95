package dev.fermata.runtime.cli;

import dev.fermata.runtime.explore.Exploration;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Prints a search's warnings as they come, and a line about its progress every few seconds. */
final class ExploreProgress implements Consumer<Exploration> {
    private static final long INTERVAL = TimeUnit.SECONDS.toNanos(5);

    private final PrintWriter err;
    private final LongSupplier clock;
    private final Set<String> printedNotes = new HashSet<>();
    private long printed;

    ExploreProgress(PrintWriter err, LongSupplier clock) {
        this.err = err;
        this.clock = clock;
        printed = clock.getAsLong();
    }

    @Override
    public void accept(Exploration now) {
        now.notes().stream().filter(printedNotes::add).forEach(note -> err.println("warning: " + note));
        if (now.phase() != Exploration.Phase.FINISHED && clock.getAsLong() - printed >= INTERVAL) {
            printed = clock.getAsLong();
            err.println(String.format(
                    Locale.ROOT,
                    "%.0f%%: %,d frames, %,d squares reached",
                    100 * now.done(),
                    now.frames(),
                    now.map().reached().size()));
        }
        err.flush();
    }
}
