package dev.fermata.runtime.explore;

import dev.fermata.runtime.recording.Recording;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What a search has found so far. Its takes have no checksums until they are replayed.
 *
 * @param frames how many the search has simulated
 * @param done the share of its budget that it has used, from 0 to 1
 * @param route the take that meets the goal
 * @param player as the console names it, where that isn't the usual one
 * @param notes warnings about what the search couldn't do
 */
public record Exploration(
        Phase phase,
        long frames,
        double done,
        Optional<Recording> route,
        List<FaultTake> faults,
        ReachMap map,
        Optional<String> player,
        List<String> notes) {
    public enum Phase {
        /** The routes of an earlier map are being played again. */
        FOLLOWING,
        SEARCHING,
        /** Something has been found, and its route is being shortened. */
        TIDYING,
        FINISHED
    }

    /** A take that ends in the frame in which a fault happens. */
    public record FaultTake(Fault fault, Recording take) {}

    public static final Exploration NOT_BEGUN = new Exploration(
            Phase.FOLLOWING, 0, 0, Optional.empty(), List.of(), ReachMap.EMPTY, Optional.empty(), List.of());

    /** As in "not found in 1,000 frames". A search can't show that there is no route. */
    public String notFound() {
        return String.format(Locale.ROOT, "not found in %,d frames", frames);
    }
}
