package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.probe.ProbeSink;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Records the hits of line pausepoints during a play's frames. */
public final class LinePausepointMonitor implements ProbeSink {
    /** Limits the hits of one frame. A line in a hot loop would otherwise fill the memory. */
    public static final int MOST_HITS = 100;

    private final Pausepoints pausepoints;
    private final Supplier<Scope> scope;
    private final Supplier<Optional<EntityNode>> running;

    /** The frames of the first hits of each pausepoint with a hit count, so that a rewind lowers the count too. */
    private final Map<Pausepoint.AtLine, List<Long>> countedHits = new HashMap<>();

    private final Map<String, Condition> conditions = new HashMap<>();
    private final Set<Message> problems = new LinkedHashSet<>();
    private List<Pausepoints.Entry> armedFrom = List.of();
    private Map<SourceLine, List<Pausepoint.AtLine>> armed = Map.of();
    private List<LineHit> hits = new ArrayList<>();
    private long frame;
    private long unlisted;
    private boolean inFrame;

    public LinePausepointMonitor(
            Pausepoints pausepoints, Supplier<Scope> scope, Supplier<Optional<EntityNode>> running) {
        this.pausepoints = pausepoints;
        this.scope = scope;
        this.running = running;
    }

    /** Enables the probes on the pausepoints' lines, and returns whether there are any. */
    public boolean beforeFrame(long number) {
        if (armedFrom != pausepoints.all()) {
            armedFrom = pausepoints.all();
            armed = armedFrom.stream()
                    .filter(Pausepoints.Entry::enabled)
                    .map(Pausepoints.Entry::point)
                    .filter(Pausepoint.AtLine.class::isInstance)
                    .map(Pausepoint.AtLine.class::cast)
                    .collect(Collectors.groupingBy(Pausepoint.AtLine::place));
        }
        scope.get().schema().classes().probes().arm(armed.keySet(), this);
        countedHits.values().forEach(frames -> frames.removeIf(each -> each >= number));
        hits = new ArrayList<>();
        frame = number;
        unlisted = 0;
        inFrame = true;
        return !armed.isEmpty();
    }

    /** Reports the frame's hits, and returns those that pause the game. */
    public List<LineHit> afterFrame(Consumer<Message> out) {
        inFrame = false;
        problems.forEach(out);
        problems.clear();
        hits.forEach(hit -> report(hit, out));
        if (unlisted > 0) {
            out.accept(Message.info("and " + unlisted + " more hits in this frame"));
        }
        return hits.stream().filter(hit -> !hit.point().logs()).toList();
    }

    @Override
    public void reached(SourceLine line, Map<String, @Nullable Object> locals) {
        if (!inFrame) {
            return;
        }
        Object self = locals.remove("this");
        for (Pausepoint.AtLine point : armed.getOrDefault(line, List.of())) {
            if (applies(point, locals, self) && isDue(point)) {
                recordHit(point, locals, self);
            }
        }
    }

    /**
     * A condition that can't be evaluated counts as true, since a pausepoint that silently never fires is misleading.
     */
    private boolean applies(Pausepoint.AtLine point, Map<String, @Nullable Object> locals, @Nullable Object self) {
        Scope current = scope.get();
        try {
            if (point.entity()
                    .filter(name -> owner(self)
                            .filter(entity -> name.refersTo(current.editable().world(), entity))
                            .isEmpty())
                    .isPresent()) {
                return false;
            }
            if (point.condition().isEmpty()) {
                return true;
            }
            Map<String, @Nullable Object> names = ObjectPreview.fieldsOf(self);
            names.putAll(locals);
            return conditions
                    .computeIfAbsent(point.condition(), Condition::parse)
                    .holds(current.with(names));
        } catch (BadInput unanswerable) {
            problems.add(Message.warning("the pausepoint's condition can't be worked out: "
                            + unanswerable.problem().text())
                    .at(point.place().file(), point.place().line()));
            return true;
        }
    }

    /**
     * Returns the entity of the script that contains the line. For code outside a script it is the running script's
     * entity.
     */
    private Optional<EntityNode> owner(@Nullable Object self) {
        try {
            return ObjectPreview.enclosingScript(self)
                    .map(script ->
                            scope.get().editable().world().find(script.entity().id()))
                    .or(running);
        } catch (IllegalStateException inConstructor) {
            return running.get();
        }
    }

    private boolean isDue(Pausepoint.AtLine point) {
        List<Long> earlier = countedHits.computeIfAbsent(point, unused -> new ArrayList<>());
        boolean due = earlier.size() >= point.fromHit() - 1;
        if (!due) {
            earlier.add(frame);
        }
        return due;
    }

    /** The first hit that pauses is kept even when hits that only log have reached the limit. */
    private void recordHit(Pausepoint.AtLine point, Map<String, @Nullable Object> locals, @Nullable Object self) {
        if (hits.size() >= MOST_HITS
                && (point.logs() || hits.stream().anyMatch(hit -> !hit.point().logs()))) {
            unlisted++;
            return;
        }
        World world = scope.get().editable().world();
        UnaryOperator<String> labels = id -> Optional.ofNullable(world.find(id))
                .map(EntityNode::label)
                .orElse(id)
                .replaceFirst("^@", "");
        EntityNode entity = owner(self).orElse(world.root());
        ScriptClasses classes = scope.get().schema().classes();
        List<LineHit.Call> stack = Arrays.stream(new Throwable().getStackTrace())
                .flatMap(call -> classes
                        .lineOf(call)
                        .map(place -> new LineHit.Call(
                                call.getMethodName().replaceFirst("^lambda\\$(.*)\\$\\d+", "lambda in $1"), place))
                        .stream())
                .toList();
        hits.add(new LineHit(
                point,
                frame,
                entity.id(),
                entity.label(),
                (Fields) ObjectPreview.all(locals).remap(labels),
                (Fields) ObjectPreview.all(ObjectPreview.fieldsOf(self)).remap(labels),
                stack));
    }

    private static void report(LineHit hit, Consumer<Message> out) {
        SourceLine place = hit.point().place();
        Message head = hit.point().logs()
                ? Message.info("frame " + hit.frame() + ": reached on " + hit.entityName())
                : Message.of(Message.Level.PAUSE, "pausepoint " + place + " on " + hit.entityName());
        out.accept(head.at(place.file(), place.line()).about(hit.entity()));
        hit.locals().forEach((name, value) -> out.accept(Message.info("  " + name + " = " + LineHit.show(value))));
    }
}
