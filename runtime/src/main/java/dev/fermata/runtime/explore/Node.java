package dev.fermata.runtime.explore;

import java.lang.ref.Reference;
import java.lang.ref.SoftReference;

/**
 * A state that the search has reached. The state itself is only a cache, which goes when memory is short: the route
 * leads to it again.
 *
 * @param effort what the route asks of a person, in frames; each change of the input counts as a few more
 */
record Node(
        Route route, long effort, Place place, ProgressLearner.Progress progress, Reference<Simulator.State> state) {
    static final Node ORIGIN =
            new Node(Route.EMPTY, 0, Place.NOWHERE, new ProgressLearner.Progress(), new SoftReference<>(null));

    void restoreIn(Simulator game) {
        Simulator.State cached = state.get();
        if (cached == null) {
            game.restoreByPlaying(route.inputs());
        } else {
            game.restore(cached);
        }
    }
}
