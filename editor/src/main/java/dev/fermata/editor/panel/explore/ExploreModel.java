package dev.fermata.editor.panel.explore;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.explore.Exploration;
import dev.fermata.runtime.explore.ExploreOptions;
import dev.fermata.runtime.explore.Explorer;
import dev.fermata.runtime.explore.Origin;
import dev.fermata.runtime.explore.ReachMap;
import dev.fermata.runtime.explore.Square;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Explores in the background, and keeps the map in step with edits. */
final class ExploreModel {
    /** A map is renewed once nothing has changed for this many nanoseconds, so that a drag isn't slowed. */
    static final long RENEWAL_DELAY = 400_000_000;

    /** What a search has found so far, and where it began. */
    record Result(Origin origin, ExploreOptions options, Exploration found) {}

    private final PlayMode playMode;
    private final LongSupplier frameBudget;
    private final BackgroundTasks tasks;
    private final Trigger changed = new Trigger();

    /** The running search writes here. Each has its own, so that a cancelled one is never heard of again. */
    private AtomicReference<@Nullable Result> mailbox = new AtomicReference<>();

    private Optional<MapStart> start = Optional.empty();
    private ExploreOptions options = ExploreOptions.defaults();
    private Optional<Result> result = Optional.empty();

    /** What was found before the last edit. */
    private Optional<Exploration> beforeEdit = Optional.empty();

    private List<Object> version = List.of();
    private long changedAt;
    private boolean old;
    private boolean due;
    private boolean running;
    private ReachMap renewed = ReachMap.EMPTY;
    private Set<Square> gained = Set.of();
    private Set<Square> lost = Set.of();

    /** The supplier gives the frames to search, or 0 for a number that suits the scene. */
    ExploreModel(PlayMode playMode, LongSupplier frameBudget, Updates updates) {
        this.playMode = playMode;
        this.frameBudget = frameBudget;
        tasks = playMode.document().tasks().newGroup();
        updates.listen(playMode.activeWorld().editsChanged(), () -> start.ifPresent(MapStart::takeUpEdits));
        updates.eachPulse(this::pulse);
        updates.own(tasks::close);
    }

    Trigger changed() {
        return changed;
    }

    Optional<Result> result() {
        return result;
    }

    boolean isRunning() {
        return running || due;
    }

    /** Whether the map that shows is from before an edit. */
    boolean isOld() {
        return old;
    }

    /** Whether the map is being renewed after an edit, or has been. */
    boolean isRenewal() {
        return beforeEdit.isPresent();
    }

    /** While the known routes are played again, the old map stays. */
    ReachMap map() {
        return result.map(each -> each.found().map()).orElse(ReachMap.EMPTY);
    }

    /** What the old map's routes have reached again so far. */
    ReachMap renewed() {
        return renewed;
    }

    Set<Square> gained() {
        return gained;
    }

    Set<Square> lost() {
        return lost;
    }

    /** Explores with these conditions, either of which may be blank. From the same frame again, it searches further. */
    void explore(MapStart from, String goal, String never) {
        boolean again = start.filter(from::isSameAs).isPresent();
        options = new ExploreOptions(
                Optional.of(goal.strip()).filter(text -> !text.isEmpty()),
                never.isBlank() ? List.of() : List.of(never.strip()),
                Optional.empty(),
                List.of(),
                frameBudget.getAsLong(),
                again ? options.seed() + 1 : 0,
                true,
                ExploreOptions.defaults().threads());
        ScriptLibrary scripts = playMode.document().project().scripts();
        scripts.refresh();
        scripts.trust();
        stop();
        result = result.filter(earlier -> again);
        beforeEdit = Optional.empty();
        old = false;
        start = Optional.of(from);
        version = from.version();
        due = true;
        compare();
    }

    /** What has been found stays. */
    void stop() {
        tasks.cancel();
        mailbox = new AtomicReference<>();
        running = false;
        due = false;
        changed.emit();
    }

    void clear() {
        stop();
        start = Optional.empty();
        result = Optional.empty();
        beforeEdit = Optional.empty();
        old = false;
        compare();
    }

    private void pulse(long now) {
        Result latest = mailbox.getAndSet(null);
        if (latest != null) {
            show(latest);
        }
        if (running && tasks.label().isEmpty()) {
            stop();
        }
        if (start.isEmpty()) {
            return;
        }
        if (!start.get().version().equals(version)) {
            version = start.get().version();
            changedAt = now;
            markOld();
        }
        ScriptLibrary scripts = playMode.document().project().scripts();
        if (due && !scripts.isCompiling() && (!old || now - changedAt >= RENEWAL_DELAY)) {
            due = false;
            changed.emit();
            new Reporter(playMode.document().messages()).attempt(() -> begin(start.orElseThrow()));
        }
    }

    private void markOld() {
        stop();
        due = true;
        if (!old && result.isPresent()) {
            beforeEdit = result.map(Result::found);
            old = true;
        }
        compare();
    }

    private void begin(MapStart from) {
        playMode.document().scriptProblems().stream()
                .filter(problem -> problem.level() == Message.Level.ERROR)
                .findFirst()
                .ifPresent(error -> {
                    throw new BadInput(error.withText("can't explore until this is mended: " + error.text()));
                });
        Origin first = from.toOrigin();
        // A renewal leaves a core to the editor.
        ExploreOptions used = old
                ? options.withThreads(Math.max(1, options.threads() - 1))
                        .withFrames(Math.max(1, options.budget(first) / 2))
                : options;
        Exploration earlier = beforeEdit.or(() -> result.map(Result::found)).orElse(Exploration.NOT_BEGUN);
        AtomicReference<@Nullable Result> own = mailbox;
        running = true;
        tasks.start(
                old ? "Updating the map" : "Exploring",
                () -> {
                    Origin origin = first.atEndOfTake();
                    return new Result(
                            origin,
                            used,
                            Explorer.explore(origin, used, earlier, found -> own.set(new Result(origin, used, found))));
                },
                last -> {
                    stop();
                    show(last);
                });
    }

    private void show(Result latest) {
        boolean following = latest.found().phase() == Exploration.Phase.FOLLOWING;
        if (following && result.isPresent()) {
            renewed = old ? latest.found().map() : ReachMap.EMPTY;
            changed.emit();
            return;
        }
        result = Optional.of(latest);
        old = false;
        compare();
    }

    private void compare() {
        renewed = ReachMap.EMPTY;
        Optional<ReachMap> before = beforeEdit.filter(found -> !old).map(Exploration::map);
        gained = before.map(map()::beyond).orElse(Set.of());
        lost = before.map(map -> map.beyond(map())).orElse(Set.of());
        changed.emit();
    }
}
