package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Looks at a game while one of its lines is about to run. */
public final class HitReader {
    /** The name under which a probe reports the line's own object. */
    public static final String THIS = "this";

    private static final Pattern LAMBDA = Pattern.compile("^lambda\\$(.*)\\$\\d+");

    private final Supplier<Scope> scope;
    private final Supplier<Optional<EntityNode>> running;
    private final Map<String, Condition> conditions = new HashMap<>();

    /** The second supplier gives the entity whose script is running. */
    public HitReader(Supplier<Scope> scope, Supplier<Optional<EntityNode>> running) {
        this.scope = scope;
        this.running = running;
    }

    /**
     * Whether the pausepoint's entity and condition fit. A condition that can't be evaluated counts as true, since a
     * pausepoint that silently never fires is misleading.
     */
    boolean applies(Pausepoint.AtLine point, Map<String, @Nullable Object> locals, Consumer<Message> problems) {
        Scope current = scope.get();
        Object self = locals.get(THIS);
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
            names.putAll(withoutThis(locals));
            return conditions
                    .computeIfAbsent(point.condition(), Condition::parse)
                    .holds(current.with(names));
        } catch (BadInput unanswerable) {
            problems.accept(Message.warning("the pausepoint's condition can't be worked out: "
                            + unanswerable.problem().text())
                    .at(point.place().file(), point.place().line()));
            return true;
        }
    }

    LineHit read(Pausepoint.AtLine point, long frame, int visit, Map<String, @Nullable Object> locals) {
        World world = scope.get().editable().world();
        UnaryOperator<String> labels = id -> Optional.ofNullable(world.find(id))
                .map(EntityNode::label)
                .orElse(id)
                .replaceFirst("^@", "");
        Object self = locals.get(THIS);
        EntityNode entity = owner(self).orElse(world.root());
        ScriptClasses classes = scope.get().schema().classes();
        List<LineHit.Call> stack = Arrays.stream(new Throwable().getStackTrace())
                .flatMap(call -> classes
                        .lineOf(call)
                        .map(place -> new LineHit.Call(
                                LAMBDA.matcher(call.getMethodName()).replaceFirst("lambda in $1"), place))
                        .stream())
                .toList();
        return new LineHit(
                point,
                frame,
                visit,
                entity.id(),
                entity.label(),
                (Fields) ObjectPreview.all(withoutThis(locals)).remap(labels),
                (Fields) ObjectPreview.all(ObjectPreview.fieldsOf(self)).remap(labels),
                stack);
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

    private static Map<String, @Nullable Object> withoutThis(Map<String, @Nullable Object> locals) {
        Map<String, @Nullable Object> others = new LinkedHashMap<>(locals);
        others.remove(THIS);
        return others;
    }
}
