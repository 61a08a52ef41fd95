package dev.fermata.runtime.play;

import dev.fermata.runtime.engine.Trigger;

/** Tells what has changed in a document's plays. A subscription lasts from one play to the next. */
public final class PlayEvents {
    /** A play is about to begin. None of its code has run yet. */
    public final Trigger beginning = new Trigger();

    /** Frames, input, messages or markers were added, edited or dropped, or the playhead moved. At most once a pulse. */
    public final Trigger historyChanged = new Trigger();

    /** A frame has been simulated, and is at the playhead. */
    final Trigger frameSimulated = new Trigger();

    /** {@link Play#hits} has changed. */
    public final Trigger hitsChanged = new Trigger();

    /** The curves or the search's matches in {@link Play#queries} have changed, other than with the history. */
    public final Trigger queriesChanged = new Trigger();

    /** What {@link HistoryQueries#lines} knows or is doing has changed. */
    public final Trigger pastLinesChanged = new Trigger();

    /** The trail of {@link HistoryQueries#why} has changed. */
    public final Trigger whyChanged = new Trigger();

    /** The steps of {@link HistoryQueries#steps}, or the one that shows, have changed. */
    public final Trigger frameStepsChanged = new Trigger();

    /** The paths of {@link Play#ghost} have changed. */
    public final Trigger ghostChanged = new Trigger();

    /** An outcome in {@link Play#takeRuns} has changed. */
    public final Trigger takeRunsChanged = new Trigger();

    /** The play has swapped in new scripts, so its schema and its systems may differ. */
    public final Trigger reloaded = new Trigger();

    /** The held actions or the waiting engine commands have changed. At most once a pulse. */
    public final Trigger inputChanged = new Trigger();

    PlayEvents() {}
}
