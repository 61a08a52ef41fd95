package dev.fermata.runtime.history;

import java.util.function.Consumer;

/** Frames of a history as a row of snapshots, which may overlap. Any one thread may read them. */
public interface HistoryParts {
    void forEach(Consumer<HistorySnapshot> reader);
}
