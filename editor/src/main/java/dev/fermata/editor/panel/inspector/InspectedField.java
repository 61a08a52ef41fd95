package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Hint;
import dev.fermata.editor.model.SharedOutline;
import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.debug.TextScanner;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ObjectLocation;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.EntityView;
import dev.fermata.runtime.world.heap.HeapView;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One field of a component or a script, across all the inspected entities. */
final class InspectedField extends EditBinding {
    private final String part;
    private final Schema.Slot slot;
    private Optional<EntityNode> outlier = Optional.empty();

    InspectedField(InspectedEntities inspected, String part, Schema.Slot slot) {
        super(inspected);
        this.part = part;
        this.slot = slot;
    }

    Schema.Slot slot() {
        return slot;
    }

    Hint hint() {
        return slot.type().hint();
    }

    /** The field's console path without the entity, such as {@code transform.x}. */
    String path() {
        return address(inspected.first()).suffix().substring(1);
    }

    /** The console path of the field in the first entity. */
    ValuePath valuePath() {
        EntityNode entity = inspected.first();
        String owner = entity.isRoot()
                ? Scope.SCENE
                : EntityName.format(inspected.editable().world(), entity);
        return ValuePath.parse(new TextScanner(owner + "." + path()));
    }

    String label() {
        if (PauseChoices.isFor(this)) {
            return PauseChoices.LABEL;
        }
        return hint().label().isEmpty() ? Texts.sentenceCase(slot.name()) : hint().label();
    }

    /** Gives a value for each entity that is read. A script's default that isn't known is left out. */
    List<Value> values() {
        return Stream.concat(inspected.sample().stream(), outlier.stream().filter(EntityNode::alive))
                .map(this::valueOf)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Sets an entity beyond those that are read whose value is shown too. */
    void setOutlier(Optional<EntityNode> entity) {
        outlier = entity;
    }

    boolean differsFromFirst(EntityNode entity) {
        return !Objects.equals(valueOf(entity), valueOf(inspected.first()));
    }

    /** Whether the frame under the playhead has changed the value. */
    boolean changedInFrame(Baseline baseline) {
        EntityNode entity = inspected.first();
        if (inspected.isScript(part) && !slot.name().equals(Address.OfField.SCRIPT_PAUSE_MODE)) {
            return baseline.previousObjects()
                    .flatMap(this::valueIn)
                    .filter(before ->
                            !valueIn(inspected.editable().world().objects()).equals(Optional.of(before)))
                    .isPresent();
        }
        return baseline.previousFrame()
                .filter(before -> differs(entity, before))
                .isPresent();
    }

    /** Whether any entity differs from its original in a prefab. */
    boolean isOverridden(Baseline baseline) {
        return baseline.prefabOriginals().entrySet().stream().anyMatch(each -> differs(each.getKey(), each.getValue()));
    }

    /** Whether an entity that doesn't get this part from a prefab has a value of its own. A script's field has one once it is set. */
    boolean isOffDefault(Baseline baseline) {
        Map<EntityNode, EntityData> originals = baseline.prefabOriginals();
        boolean scriptField = inspected.isScript(part) && !slot.name().equals(Address.OfField.SCRIPT_PAUSE_MODE);
        return inspected.sample().stream()
                .filter(entity -> !originals.containsKey(entity)
                        || address(entity).owner().read(originals.get(entity)) == null)
                .anyMatch(entity ->
                        scriptField ? stored(entity) != null : !Objects.equals(valueOf(entity), slot.initial()));
    }

    /** Writes the prefab's value to a member of an instance, and the default to any other entity. */
    void revert(Gesture gesture) {
        for (EntityNode entity : inspected.having(part)) {
            Address.OfField address = address(entity);
            Optional<EntityData> original = inspected
                    .edits()
                    .world()
                    .prefabEdits()
                    .original(entity)
                    .filter(data -> address.owner().read(data) != null);
            gesture.write(
                    address,
                    original.isPresent()
                            ? address.read(original.get())
                            : slot.name().equals(Address.OfField.SCRIPT_PAUSE_MODE) ? slot.initial() : null);
        }
    }

    @Override
    String editLabel() {
        return "Set " + label().toLowerCase(Locale.ROOT);
    }

    @Override
    void write(Gesture gesture, UnaryOperator<Value> change) {
        for (EntityNode entity : inspected.having(part)) {
            try {
                Value old = Objects.requireNonNullElseGet(
                        valueOf(entity), slot.type().type()::blank);
                Value next = slot.type().accept(change.apply(old));
                SharedOutline.keep(gesture, entity, () -> gesture.write(address(entity), next));
            } catch (BadValue invalid) {
                throw new BadInput(Message.error(invalid.explain(
                                address(entity).describe(inspected.editable().world())))
                        .about(entity.id()));
            }
        }
    }

    /** Gives the value in its usual form. A value from a file that doesn't fit the type is given as it is stored. */
    private @Nullable Value valueOf(EntityView entity) {
        Value stored = stored(entity);
        try {
            return stored == null ? slot.initial() : slot.type().type().check(stored);
        } catch (BadValue invalid) {
            return stored;
        }
    }

    /** The world knows the fields of running scripts, and an entity only what they started with. */
    private @Nullable Value stored(EntityView entity) {
        return entity instanceof EntityNode
                ? address(entity).read(inspected.editable().world())
                : address(entity).read(entity);
    }

    private Optional<Value> valueIn(HeapView objects) {
        return ObjectLocation.of(
                        objects,
                        inspected.schema().classes(),
                        address(inspected.first()).owner(),
                        List.of(slot.name()))
                .filter(at -> at.rest().isEmpty())
                .map(ObjectLocation::value);
    }

    private Address.OfField address(EntityView entity) {
        return new Address.OfPart(entity.id(), part).field(slot.name());
    }

    private boolean differs(EntityView entity, EntityView other) {
        return address(other).owner().read(other) != null && !Objects.equals(valueOf(entity), valueOf(other));
    }
}
