package dev.fermata.runtime.debug;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.engine.DisabledSystems;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.InputState;
import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.history.EntityChange;
import dev.fermata.runtime.physics.Contacts;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueDiff;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityView;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Describes in words what a writer did to an entity. The engine's internal state is left out. */
final class ChangeDescriber {
    private static final List<ComponentType<?>> REPORTED_STATE =
            List.of(GamePause.NOW, DisabledSystems.TYPE, Components.LOADED, FrameInput.POINTER);

    /** A body at rest jitters by less than this in each frame. Listing that would hide the other changes. */
    private static final double NEGLIGIBLE = 0.001;

    private final Scope scope;
    private final List<EntityChange> frame;
    private final Set<String> only;
    private int negligible;

    ChangeDescriber(Scope scope, List<EntityChange> frame, Set<String> only) {
        this.scope = scope;
        this.frame = frame;
        this.only = only;
    }

    /** Returns how many negligible physics changes have been left out so far. */
    int negligible() {
        return negligible;
    }

    List<FrameDiff.Line> of(EntityChange entityChange) {
        EntityData before = entityChange.before();
        EntityData after = entityChange.after();
        boolean root = after.id().equals(World.ROOT);
        if (!root && !(before.has(Components.TREE_POSITION) && after.has(Components.TREE_POSITION))) {
            EntityData existing = after.has(Components.TREE_POSITION) ? after : before;
            return List.of(new FrameDiff.Line(after.id(), existing.label(), existing == after ? "born" : "gone"));
        }
        List<Change> changes =
                new ArrayList<>(Change.between(withoutInternalState(before), withoutInternalState(after)));
        negligible += changes.size();
        changes.removeIf(change -> entityChange.writer().name().equals("physics")
                && change.before() instanceof Value.Num from
                && change.after() instanceof Value.Num to
                && Math.abs(to.value() - from.value()) < NEGLIGIBLE);
        negligible -= changes.size();
        Stream<FrameDiff.Line> fields = changes.stream().map(change -> describe(after, change));
        return (root
                        ? Stream.of(
                                        input(before, after),
                                        contacts(before, after),
                                        Stream.concat(fields, storage(before, after))
                                                .filter(line -> only.isEmpty()))
                                .flatMap(each -> each)
                        : fields)
                .toList();
    }

    private static EntityData withoutInternalState(EntityData entity) {
        EntityData kept = entity;
        for (ComponentType<?> type : entity.types()) {
            kept = type.isAuthored() || REPORTED_STATE.contains(type) ? kept : kept.with(type, null);
        }
        // On the root, a missing component counts as one at its defaults.
        for (ComponentType<?> type : entity.id().equals(World.ROOT) ? REPORTED_STATE : List.<ComponentType<?>>of()) {
            kept = kept.with(type, kept.getOrInitial(type));
        }
        return kept;
    }

    private FrameDiff.Line describe(EntityData entity, Change change) {
        String what = (entity.id().equals(World.ROOT) ? Scope.SCENE : entity.label())
                + change.address().suffix();
        return new FrameDiff.Line(
                entity.id(),
                what,
                change.address() instanceof Address.OfPart
                        ? change.after() == null ? "removed" : "added"
                        : scope.schema().contrast(entity, change).toString());
    }

    private static Stream<FrameDiff.Line> input(EntityData before, EntityData after) {
        InputState now = after.getOrInitial(InputState.TYPE);
        InputState old = before.getOrInitial(InputState.TYPE);
        if (now == old) {
            return Stream.empty();
        }
        Stream<FrameDiff.Line> strengths = Stream.concat(
                        old.strengths().keySet().stream(), now.strengths().keySet().stream())
                .distinct()
                .filter(action -> old.strength(action) != now.strength(action))
                .map(action -> new FrameDiff.Line(
                        World.ROOT,
                        action + " strength",
                        ValueDiff.of(Value.of(old.strength(action)), Value.of(now.strength(action)), JsonWriter::brief)
                                .toString()));
        return Stream.of(
                        now.pressed().stream().map(action -> new FrameDiff.Line(World.ROOT, action, "pressed")),
                        now.released().stream().map(action -> new FrameDiff.Line(World.ROOT, action, "released")),
                        strengths)
                .flatMap(lines -> lines);
    }

    private static Stream<FrameDiff.Line> storage(EntityData before, EntityData after) {
        return before.getOrInitial(StoredTexts.TYPE).differencesTo(after.getOrInitial(StoredTexts.TYPE)).stream()
                .sorted(Comparator.comparing(StoredTexts.Difference::key))
                .map(each -> new FrameDiff.Line(
                        World.ROOT,
                        Scope.SCENE + "." + Scope.STORAGE + "[" + JsonWriter.line(Value.of(each.key())) + "]",
                        describe(each)));
    }

    private static String describe(StoredTexts.Difference stored) {
        String before = stored.before();
        String after = stored.after();
        if (after == null) {
            return "removed";
        }
        return before == null
                ? "added as " + JsonWriter.brief(Value.of(after))
                : ValueDiff.of(Value.of(before), Value.of(after), JsonWriter::brief)
                        .toString();
    }

    private Stream<FrameDiff.Line> contacts(EntityData before, EntityData after) {
        if (before.get(Contacts.TYPE) == after.get(Contacts.TYPE)) {
            return Stream.empty();
        }
        Map<String, EntityView> known = new HashMap<>();
        Stream.concat(
                        frame.stream().map(EntityChange::before).filter(entity -> entity.has(Components.TREE_POSITION)),
                        Stream.of(PhysicsFeature.COLLIDER, PhysicsFeature.BODY, PhysicsFeature.MOVER)
                                .flatMap(type -> scope.editable().world().with(type).stream()))
                .forEach(entity -> known.put(entity.id(), entity));
        Set<List<String>> old = before.getOrInitial(Contacts.TYPE).pairs(known.keySet());
        Set<List<String>> now = after.getOrInitial(Contacts.TYPE).pairs(known.keySet());
        UnaryOperator<String> label =
                id -> id.isEmpty() ? "tiles" : requireNonNull(known.get(id)).label();
        return Stream.concat(now.stream(), old.stream())
                .filter(pair -> old.contains(pair) != now.contains(pair)
                        && (only.isEmpty() || pair.stream().anyMatch(only::contains)))
                .map(pair -> new FrameDiff.Line(
                        pair.get(0),
                        label.apply(pair.get(0)) + " and " + label.apply(pair.get(1)),
                        now.contains(pair) ? "touch" : "part"));
    }
}
