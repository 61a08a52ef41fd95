package dev.fermata.runtime.explore;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Boxes;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a search has taken the player in the scene that it began in. It is immutable. */
public final class ReachMap {
    /** The side of a square, in pixels. */
    public static final int GRID = 16;

    public static final ReachMap EMPTY = new ReachMap(Map.of(), Set.of(), List.of(), List.of(), Map.of());

    /** How a square was reached. The route ends with the player standing there, if any does. */
    record Visit(Route route, Vec2 position, boolean standing) {}

    private record Death(Square square) {}

    /** Gathers what the rollouts add to the map. */
    static final class Builder {
        private final Map<Square, Visit> visits = new LinkedHashMap<>();
        private final Set<Square> deaths = new LinkedHashSet<>();
        private final Map<Object, Route> otherRoutes = new LinkedHashMap<>();

        /** The squares that were first reached by a teleport. */
        private final Set<Square> doorExits = new HashSet<>();

        private final List<TaggedEntity> things;
        private List<TaggedEntity> untouched;

        Builder(List<TaggedEntity> things) {
            this.things = things;
            untouched = things;
        }

        List<TaggedEntity> untouched() {
            return untouched;
        }

        void add(MapUpdate mapUpdate, Route.Leg leg) {
            for (MapUpdate.Step step : mapUpdate.steps) {
                visits.merge(
                        Square.of(step.position(), GRID),
                        new Visit(new Route(leg, step.frames()), step.position(), step.standing()),
                        Builder::better);
            }
            for (MapUpdate.Loss loss : mapUpdate.losses) {
                Route route = new Route(leg, loss.frames());
                // A teleport to where the player could be before is a respawn. Any other is a door.
                if (loss.to().map(to -> wasReachedBefore(to, route.length())).orElse(true)) {
                    deaths.add(Square.of(loss.from(), GRID));
                    otherRoutes.putIfAbsent(new Death(Square.of(loss.from(), GRID)), route);
                } else {
                    doorExits.add(Square.of(loss.to().get(), GRID));
                }
            }
            mapUpdate.touched.forEach((id, frames) -> {
                otherRoutes.putIfAbsent(id, new Route(leg, frames));
                untouched = untouched.stream()
                        .filter(thing -> !thing.id().equals(id))
                        .toList();
            });
        }

        /** Keeps an earlier map's routes too. One that an edit has cut may lead somewhere again after the next. */
        ReachMap build(ReachMap earlier) {
            Map<Object, Route> routes = new LinkedHashMap<>(earlier.routes);
            visits.forEach((square, visit) -> routes.put(square, visit.route()));
            routes.putAll(otherRoutes);
            return new ReachMap(new LinkedHashMap<>(visits), new LinkedHashSet<>(deaths), things, untouched, routes);
        }

        private boolean wasReachedBefore(Vec2 position, int frame) {
            Square square = Square.of(position, GRID);
            return !doorExits.contains(square)
                    && square.neighbourhood()
                            .map(visits::get)
                            .anyMatch(visit -> visit != null && visit.route().length() < frame);
        }

        private static Visit better(Visit old, Visit now) {
            if (old.standing() != now.standing()) {
                return old.standing() ? old : now;
            }
            return now.route().length() < old.route().length() ? now : old;
        }
    }

    private final Map<Square, Visit> visits;
    private final Set<Square> deaths;
    private final List<TaggedEntity> things;
    private final List<TaggedEntity> untouched;

    /** The latest route to each square, death and touched thing, by the square, the death or the thing's id. */
    private final Map<Object, Route> routes;

    private ReachMap(
            Map<Square, Visit> visits,
            Set<Square> deaths,
            List<TaggedEntity> things,
            List<TaggedEntity> untouched,
            Map<Object, Route> routes) {
        this.routes = routes;
        this.visits = visits;
        this.deaths = deaths;
        this.things = things;
        this.untouched = untouched;
    }

    public static Rect boxOf(Square square) {
        return new Rect((double) square.column() * GRID, (double) square.row() * GRID, GRID, GRID);
    }

    /** The squares that the player's middle has been in. */
    public Set<Square> reached() {
        return Collections.unmodifiableSet(visits.keySet());
    }

    /** Whether the player can stay in a square: it has stood there, or no gravity pulls it. */
    public boolean canStandIn(Square square) {
        Visit visit = visits.get(square);
        return visit != null && visit.standing();
    }

    public Set<Square> deaths() {
        return Collections.unmodifiableSet(deaths);
    }

    /** The tags of the things that could be touched, sorted. */
    public List<String> tags() {
        return things.stream()
                .flatMap(thing -> thing.tags().stream())
                .distinct()
                .sorted()
                .toList();
    }

    public List<TaggedEntity> untouched(String tag) {
        return untouched.stream().filter(thing -> thing.tags().contains(tag)).toList();
    }

    /** The reached square whose visit was nearest to a point, within a distance. */
    public Optional<Square> nearest(Vec2 point, double within) {
        Square hit = Square.of(point, GRID);
        return visits.containsKey(hit)
                ? Optional.of(hit)
                : visits.keySet().stream()
                        .filter(square -> Boxes.distance(boxOf(square), point) <= within)
                        .min(Comparator.comparingDouble(
                                square -> boxOf(square).center().distanceTo(point)));
    }

    /** The squares of this map that are beyond the other's. A neighbour counts as reached, since two searches graze different edges. */
    public Set<Square> beyond(ReachMap other) {
        return visits.keySet().stream()
                .filter(square -> square.neighbourhood().noneMatch(other.visits::containsKey))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Playing these makes this map again. */
    Stream<Route> knownRoutes() {
        return routes.values().stream();
    }

    Visit visit(Square square) {
        return requireNonNull(visits.get(square));
    }

    Stream<Visit> visits() {
        return visits.values().stream();
    }
}
