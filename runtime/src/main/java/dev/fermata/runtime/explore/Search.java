package dev.fermata.runtime.explore;

import dev.fermata.runtime.engine.FrameInput;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Picks a seldom-visited state, plays on from it at random, and files what that reaches, as in the Go-Explore
 * algorithm. Rollouts are planned and merged in one order, so the number of threads changes nothing.
 */
final class Search {
    private static final int ROLLOUT_FRAMES = 100;

    /** In a stalled search, one rollout in so many is long enough to sit out a cutscene or a timer of ten seconds. */
    private static final int LONG_ROLLOUT_INTERVAL = 12;

    private static final int LONG_ROLLOUT_FRAMES = 660;

    /**
     * How many rollouts are under way at first, and at most. Each is planned without the results of the others, so the
     * number grows only as a search gets long.
     */
    private static final int FIRST_UNDER_WAY = 4;

    private static final int MOST_UNDER_WAY = 256;
    private static final int ROLLOUTS_PER_GROWTH = 64;

    /** One rollout in this many goes on after the player has died. */
    private static final int PERSISTING = 4;

    private static final int ROLLOUTS_PER_STEP_BACK = 8;

    /** A change of the input is as much effort as this many frames. */
    private static final int CHANGE_EFFORT = 6;

    /** More faults than this are no longer news. */
    private static final int MAX_FAULTS = 20;

    record FaultRoute(Fault fault, Route route) {}

    private final Workers workers;
    private final Origin origin;
    private final Optional<UserCondition> goal;
    private final FaultDetector detector;
    private final List<String> actions;
    private final SplittableRandom random;
    private final Frontier frontier = new Frontier();
    private final ReachMap.Builder map;
    private final Queue<Future<Workers.Done<Rollout>>> underWay = new ArrayDeque<>();
    private final List<FaultRoute> faults = new ArrayList<>();

    /** The nodes along some known input that haven't been filed yet. */
    private final Deque<Node> heldBack = new ArrayDeque<>();

    private Set<String> actionsRead = Set.of();
    private Optional<Route> toGoal = Optional.empty();
    private boolean pointerRead;
    private int rollouts;
    private long frames;
    private long cost;

    Search(
            Workers workers,
            Origin origin,
            Optional<UserCondition> goal,
            FaultDetector detector,
            List<String> actions,
            long seed) {
        this.workers = workers;
        this.origin = origin;
        this.goal = goal;
        this.detector = detector;
        this.actions = actions;
        random = new SplittableRandom(seed);
        map = new ReachMap.Builder(workers.run(game -> {
            game.restore(game.start());
            if (goal.filter(condition -> condition.holds(game)).isPresent()) {
                toGoal = Optional.of(Route.EMPTY);
            }
            return TaggedEntity.allIn(game);
        }));
    }

    /** Merges one more rollout. */
    void advance() {
        while (underWay.size() < Math.min(MOST_UNDER_WAY, FIRST_UNDER_WAY + rollouts / ROLLOUTS_PER_GROWTH)) {
            underWay.add(workers.submit(plan()));
        }
        if (++rollouts % ROLLOUTS_PER_STEP_BACK == 0 && !heldBack.isEmpty()) {
            release();
        }
        long costBefore = cost;
        file(merge(collect(underWay.remove()), true));
        // Restoring takes time too, which matters where every rollout ends at once.
        cost = Math.max(cost, costBefore + ROLLOUT_FRAMES / 4);
    }

    /** Begins at the origin, and with what known routes reach now. Each leg that they share is played once. */
    void beginAlong(Stream<Route> routes, Runnable afterEachLeg) {
        frontier.fileOrigin();
        RouteTree tree = new RouteTree(routes);
        Queue<Map.Entry<Route.Leg, Future<Workers.Done<Rollout>>>> playing = new ArrayDeque<>();
        BiConsumer<Route, Node> branch = (at, node) -> tree.legsFrom(at).forEach(leg -> {
            Rollout rollout = new Rollout(node, watch(), false);
            List<Fault> known = knownFaults();
            playing.add(Map.entry(
                    leg,
                    workers.submit(game -> rollout.play(
                            game,
                            tree.framesOf(leg),
                            (frame, use) -> leg.inputs.get(frame),
                            known,
                            tree.forksOf(leg)))));
        });
        branch.accept(Route.EMPTY, Node.ORIGIN);
        while (!playing.isEmpty()) {
            Route.Leg leg = playing.element().getKey();
            List<Node> nodes = merge(collect(playing.remove().getValue()), true);
            file(nodes);
            nodes.forEach(node -> branch.accept(new Route(leg, node.route().used()), node));
            afterEachLeg.run();
        }
    }

    /**
     * Begins where some input last gets anywhere new, and goes back along it the longer that brings nothing. That input
     * counts as no effort. So a route that is found keeps most of it.
     */
    void beginAtEndOf(List<FrameInput> inputs) {
        Rollout rollout = new Rollout(Node.ORIGIN, watch(), false);
        Future<Workers.Done<Rollout>> job = workers.submit(
                game -> rollout.play(game, inputs.size(), (frame, use) -> inputs.get(frame), List.of(), Set.of()));
        Set<List<Object>> met = new HashSet<>();
        heldBack.add(Node.ORIGIN);
        merge(collect(job), false).stream()
                .filter(node -> node.place().steady() && !node.place().equals(Place.NOWHERE))
                .filter(node -> met.add(
                        List.of(node.place().regionHash(), frontier.learner().gainsOf(node.progress()))))
                .forEach(heldBack::add);
        release();
    }

    private void release() {
        Node node = heldBack.removeLast();
        if (node == Node.ORIGIN) {
            frontier.fileOrigin();
        } else {
            file(List.of(node));
        }
    }

    private void file(List<Node> nodes) {
        frontier.file(nodes.stream()
                .filter(node -> !node.place().equals(Place.NOWHERE))
                .toList());
    }

    /** The first route that met the goal. */
    Optional<Route> toGoal() {
        return toGoal;
    }

    List<FaultRoute> faults() {
        return Collections.unmodifiableList(faults);
    }

    ReachMap map(ReachMap earlier) {
        return map.build(earlier);
    }

    boolean hasReadPointer() {
        return pointerRead;
    }

    long frames() {
        return frames;
    }

    /** How much of its budget it has used, in frames. */
    long cost() {
        return cost;
    }

    private Function<Simulator, Rollout> plan() {
        Node from = frontier.pick(random);
        Rollout rollout = new Rollout(from, watch(), random.nextInt(PERSISTING) > 0);
        RandomPlayer player = new RandomPlayer(
                random.nextLong(), actions, actionsRead, from.route().last().orElseGet(origin::heldInput));
        List<Fault> known = knownFaults();
        boolean waits = frontier.isStalled() && rollouts % LONG_ROLLOUT_INTERVAL == 0;
        int length = waits ? LONG_ROLLOUT_FRAMES : ROLLOUT_FRAMES / 2 + random.nextInt(ROLLOUT_FRAMES / 2 + 1);
        return game -> rollout.play(game, length, (frame, use) -> player.next(use), known, Set.of());
    }

    private Rollout.Watch watch() {
        return new Rollout.Watch(goal, detector, actions, map.untouched());
    }

    private List<Fault> knownFaults() {
        return faults.stream().map(FaultRoute::fault).toList();
    }

    private Rollout collect(Future<Workers.Done<Rollout>> job) {
        long framesBefore = workers.frames();
        long costBefore = workers.cost();
        Rollout rollout = workers.collect(job);
        frames += workers.frames() - framesBefore;
        cost += workers.cost() - costBefore;
        return rollout;
    }

    /** Returns the nodes that the rollout has reached. */
    private List<Node> merge(Rollout rollout, boolean takesEffort) {
        Route.Leg leg = rollout.from.route().then(rollout.inputs);
        map.add(rollout.mapUpdate, leg);
        pointerRead |= rollout.pointerRead;
        if (!actionsRead.containsAll(rollout.actionsRead)) {
            actionsRead = Stream.concat(actionsRead.stream(), rollout.actionsRead.stream())
                    .collect(Collectors.toSet());
        }
        if (toGoal.isEmpty() && rollout.goalMet.isPresent()) {
            toGoal = Optional.of(new Route(leg, rollout.goalMet.getAsInt()));
        }
        for (Rollout.FaultAt found : rollout.faults) {
            if (faults.size() < MAX_FAULTS && knownFaults().stream().noneMatch(found.fault()::isSameAs)) {
                faults.add(new FaultRoute(found.fault(), new Route(leg, found.frames())));
            }
        }
        return nodesOf(rollout, leg, takesEffort);
    }

    private List<Node> nodesOf(Rollout rollout, Route.Leg leg, boolean takesEffort) {
        List<Node> nodes = new ArrayList<>();
        ProgressLearner.Progress progress = rollout.from.progress();
        FrameInput input = rollout.from.route().last().orElseGet(origin::heldInput);
        long effort = rollout.from.effort();
        int counted = 0;
        for (Rollout.Stop stop : rollout.stops) {
            for (; takesEffort && counted < stop.frames(); counted++) {
                effort += leg.inputs.get(counted).down().equals(input.down()) ? 1 : 1 + CHANGE_EFFORT;
                input = leg.inputs.get(counted);
            }
            progress = stop.newScene()
                    ? new ProgressLearner.Progress()
                    : frontier.learner().watch(progress, stop.changes(), stop.position());
            if (stop.state().isPresent()) {
                nodes.add(new Node(
                        new Route(leg, stop.frames()),
                        effort,
                        stop.place().orElse(Place.NOWHERE),
                        progress,
                        new SoftReference<>(stop.state().get())));
            }
        }
        return nodes;
    }
}
