package dev.fermata.runtime.explore;

import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.recording.RecordedFault;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Runs a search, and makes takes of what it finds. Any thread may call it, and an interrupt cancels it. */
public final class Explorer {
    /** A found take's goal may be met this many frames late, so that a small edit doesn't fail it. */
    static final int GOAL_SLACK = 60;

    /** Progress is reported after this many frames. */
    private static final int REPORT_INTERVAL = 2000;

    private final Origin origin;
    private final ExploreOptions options;
    private final Workers workers;
    private final Optional<String> player;
    private final Consumer<Exploration> progress;
    private final Optional<UserCondition> goal;
    private final List<UserCondition> never;
    private final FaultDetector detector;
    private final Map<UserCondition, String> unanswerable = new LinkedHashMap<>();
    private final Search search;
    private final ReachMap earlierMap;

    private final List<List<FrameInput>> earlierTakes;
    private final boolean earlierTakesAreTidy;
    private final List<Exploration.FaultTake> faults = new ArrayList<>();
    private Optional<Recording> route = Optional.empty();
    private long reported;

    private Explorer(
            Origin origin,
            ExploreOptions options,
            Workers workers,
            Optional<String> player,
            Exploration earlier,
            Consumer<Exploration> progress) {
        this.origin = origin;
        this.options = options;
        this.workers = workers;
        this.player = player;
        this.progress = progress;
        earlierMap = earlier.map();
        earlierTakesAreTidy = earlier.phase() != Exploration.Phase.TIDYING;
        earlierTakes = Stream.concat(
                        earlier.route().stream(), earlier.faults().stream().map(Exploration.FaultTake::take))
                .map(take -> LongStream.rangeClosed(origin.frame() + 1, take.frames())
                        .mapToObj(take::input)
                        .toList())
                .toList();
        goal = options.goal().map(UserCondition::new);
        never = options.never().stream().map(UserCondition::new).toList();
        detector = new FaultDetector(
                goal.isPresent() ? Set.of() : EnumSet.allOf(RecordedFault.Kind.class), never, origin.build());
        unanswerable.putAll(workers.run(this::checkConditions));
        search = new Search(workers, origin, goal, detector, options.actionsIn(origin.settings()), options.seed());
    }

    /**
     * Explores.
     *
     * @param earlier its routes are played first
     * @param progress is given what has been found so far, now and then, on the calling thread
     */
    public static Exploration explore(
            Origin origin, ExploreOptions options, Exploration earlier, Consumer<Exploration> progress) {
        Optional<EntityName> player = PlayerFinder.find(origin, options);
        try (Workers workers = new Workers(origin, player, options.threads())) {
            return new Explorer(origin, options, workers, player.map(EntityName::toString), earlier, progress).run();
        }
    }

    /** The tidied take that leads to a reached square of an exploration's map. */
    public static Recording takeTo(Square square, Exploration exploration, Origin origin, ExploreOptions options) {
        ReachMap.Visit visit = exploration.map().visit(square);
        Predicate<Simulator> isThere = game -> game.pose().scene().equals(origin.scene())
                && game.pose().exists()
                && Square.of(game.pose().position(), ReachMap.GRID).equals(square)
                && !(visit.standing() && game.pose().footing() == PlayerPose.Footing.AIRBORNE);
        try (Workers workers = new Workers(origin, exploration.player().map(EntityName::of), options.threads())) {
            Run.Target target = Run.Target.of(isThere, FaultDetector.ofScriptErrors(origin.build()));
            List<FrameInput> inputs =
                    Shrinker.shrink(workers, visit.route().inputs(), 0, target, options.shrinkBudget(origin) / 3);
            return origin.recording(inputs, List.of());
        }
    }

    private Exploration run() {
        progress.accept(report(Exploration.Phase.FOLLOWING));
        search.beginAlong(
                Stream.concat(earlierTakes.stream().map(Route::of), earlierMap.knownRoutes()),
                () -> reportIfDue(Exploration.Phase.FOLLOWING));
        progress.accept(report(Exploration.Phase.SEARCHING));
        takeUpFinds();
        while (search.cost() < options.budget(origin) && (route.isEmpty() || options.wholeBudget())) {
            search.advance();
            takeUpFinds();
            reportIfDue(Exploration.Phase.SEARCHING);
        }
        for (UserCondition condition : never) {
            if (!condition.wasAnswered() && unanswerable.containsKey(condition)) {
                throw new BadInput("no frame could answer " + condition.text() + ": " + unanswerable.get(condition));
            }
        }
        return report(Exploration.Phase.FINISHED);
    }

    private Map<UserCondition, String> checkConditions(Simulator game) {
        Map<UserCondition, String> reasons = new LinkedHashMap<>();
        game.restoreByPlaying(List.of(origin.heldInput()));
        if (game.failure().isEmpty()) {
            Stream.concat(goal.stream(), never.stream())
                    .forEach(condition -> condition.check(game).ifPresent(reason -> reasons.put(condition, reason)));
        }
        return reasons;
    }

    private void takeUpFinds() {
        if (route.isEmpty() && search.toGoal().isPresent()) {
            UserCondition wanted = goal.orElseThrow();
            // A search that is stopped while it tidies has still found this.
            route = Optional.of(toGoalTake(search.toGoal().get().inputs()));
            route = Optional.of(toGoalTake(shrink(search.toGoal().get(), Run.Target.of(wanted::holds, detector))));
        }
        while (faults.size() < search.faults().size()) {
            faults.add(shrink(search.faults().get(faults.size())));
        }
    }

    private Recording toGoalTake(List<FrameInput> inputs) {
        Goal met = new Goal(
                origin.frame() + inputs.size() + GOAL_SLACK, goal.orElseThrow().text());
        return origin.recording(inputs, List.of(met));
    }

    private Exploration.FaultTake shrink(Search.FaultRoute found) {
        Fault fault = found.fault();
        FaultDetector own = new FaultDetector(Set.of(fault.kind()), never, origin.build());
        List<FrameInput> inputs = shrink(found.route(), game -> {
            List<Fault> now = own.find(game, List.of());
            if (now.stream().anyMatch(fault::isSameAs)) {
                return Run.Target.Verdict.MET;
            }
            return now.stream().anyMatch(Fault::endsRoute) ? Run.Target.Verdict.FAILED : Run.Target.Verdict.OPEN;
        });
        RecordedFault recorded = new RecordedFault(
                fault.kind(), fault.kind() == RecordedFault.Kind.NEVER ? fault.subject() : "", player.orElse(""));
        Fault shrunk = workers.run(game -> own.findFirst(game, inputs, fault::isSameAs))
                .orElse(fault);
        String note = shrunk.message().text().replaceFirst("^frame \\d+: ", "");
        return new Exploration.FaultTake(
                shrunk, origin.recordingWithNote(inputs, note).withFault(recorded));
    }

    /** Later faults get less, so that many don't take much longer than a few. */
    private List<FrameInput> shrink(Route found, Run.Target target) {
        List<FrameInput> inputs = found.inputs();
        if (earlierTakesAreTidy && earlierTakes.contains(inputs)) {
            return inputs;
        }
        progress.accept(report(Exploration.Phase.TIDYING));
        reported = -REPORT_INTERVAL;
        return Shrinker.shrink(workers, inputs, 0, target, options.shrinkBudget(origin) / (1 + faults.size() / 2));
    }

    private void reportIfDue(Exploration.Phase phase) {
        if (search.cost() >= reported + REPORT_INTERVAL) {
            reported = search.cost();
            progress.accept(report(phase));
        }
    }

    private Exploration report(Exploration.Phase phase) {
        List<String> notes = new ArrayList<>();
        unanswerable.forEach((condition, reason) -> {
            if (!condition.wasAnswered()) {
                notes.add("no frame so far can answer " + condition.text() + ": " + reason);
            }
        });
        if (search.hasReadPointer()) {
            notes.add("this game reads the pointer, which exploring doesn't move");
        }
        double done = Math.min(1, (double) search.cost() / (double) options.budget(origin));
        return new Exploration(
                phase, search.frames(), done, route, List.copyOf(faults), search.map(earlierMap), player, notes);
    }
}
