package dev.fermata.runtime.cli;

import dev.fermata.runtime.explore.Exploration;
import dev.fermata.runtime.explore.Mender;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Prints a search's notes as they come, and a line about its progress every few seconds. */
final class SearchProgress {
    private static final long INTERVAL = TimeUnit.SECONDS.toNanos(5);

    private final PrintWriter err;
    private final LongSupplier clock;
    private final Set<String> printedNotes = new HashSet<>();
    private long printed;

    SearchProgress(PrintWriter err, LongSupplier clock) {
        this.err = err;
        this.clock = clock;
        printed = clock.getAsLong();
    }

    void exploring(Exploration now) {
        now.notes().forEach(note -> printOnce("warning: " + note));
        if (now.phase() != Exploration.Phase.FINISHED) {
            printIfDue(
                    now.done(),
                    now.frames(),
                    String.format(
                            Locale.ROOT,
                            ", %,d squares reached",
                            now.map().reached().size()));
        }
    }

    void mending(Path recording, Mender.Progress now) {
        printOnce(recording + ": searching for input for " + now.goal().condition());
        printIfDue(now.done(), now.frames(), "");
    }

    private void printOnce(String note) {
        if (printedNotes.add(note)) {
            err.println(note);
            err.flush();
        }
    }

    private void printIfDue(double done, long frames, String more) {
        if (clock.getAsLong() - printed >= INTERVAL) {
            printed = clock.getAsLong();
            err.println(String.format(Locale.ROOT, "%.0f%%: %,d frames%s", 100 * done, frames, more));
            err.flush();
        }
    }
}
