package dev.fermata.runtime.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The legs that some routes are made of, from the origin outwards. */
final class RouteTree {
    private final Map<Route, List<Route.Leg>> legsFrom = new HashMap<>();
    private final Map<Route.Leg, Integer> frames = new HashMap<>();
    private final Map<Route.Leg, Set<Integer>> forks = new HashMap<>();

    RouteTree(Stream<Route> routes) {
        routes.forEach(this::add);
    }

    /** The legs that begin at a route's end. */
    List<Route.Leg> legsFrom(Route route) {
        return legsFrom.getOrDefault(route, List.of());
    }

    /** How much of a leg any route uses. */
    int framesOf(Route.Leg leg) {
        return frames.getOrDefault(leg, 0);
    }

    /** The frames of a leg after which other legs begin. */
    Set<Integer> forksOf(Route.Leg leg) {
        return forks.getOrDefault(leg, Set.of());
    }

    private void add(Route end) {
        for (Route route = end; route.leg().from != null; route = route.leg().from) {
            boolean known = frames.containsKey(route.leg());
            frames.merge(route.leg(), route.used(), Math::max);
            if (known) {
                return;
            }
            Route from = route.leg().from;
            legsFrom.computeIfAbsent(from, unused -> new ArrayList<>()).add(route.leg());
            forks.computeIfAbsent(from.leg(), unused -> new HashSet<>()).add(from.used());
        }
    }
}
