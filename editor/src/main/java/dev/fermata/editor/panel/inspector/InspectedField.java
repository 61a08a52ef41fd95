package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.debug.LineScanner;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.EntityView;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One field of one part, across the inspected entities. This is the inspector's logic, without a control. */
final class InspectedField implements ValueBinding {
    private final InspectedEntities inspected;
    private final String part;
    private final Schema.Slot slot;
    private @Nullable Gesture scrub;

    InspectedField(InspectedEntities inspected, String part, Schema.Slot slot) {
        this.inspected = inspected;
        this.part = part;
        this.slot = slot;
    }

    Schema.Slot slot() {
        return slot;
    }

    /** As in a console path, without the entity. */
    String path() {
        return address(inspected.first()).suffix().substring(1);
    }

    /** For the first of the entities. */
    ValuePath valuePath() {
        EntityNode entity = inspected.first();
        String owner = entity.isRoot()
                ? Scope.SCENE
                : EntityName.format(inspected.stage().world(), entity);
        return ValuePath.parse(new LineScanner(owner + "." + path()));
    }

    String label() {
        return slot.name().endsWith("pauseMode") ? "In game pause" : Widgets.words(slot.name());
    }

    /** One for each entity that is looked at; none where the value is a default that isn't known. */
    List<Value> values() {
        return inspected.sample().stream()
                .map(this::valueOf)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Whether it differs from the first entity's in an earlier state. */
    boolean differsFrom(EntityView before) {
        return differs(inspected.first(), before);
    }

    /** Whether any entity differs from its original in a prefab. */
    boolean isOverridden(Map<EntityNode, EntityData> originals) {
        return originals.entrySet().stream().anyMatch(each -> differs(each.getKey(), each.getValue()));
    }

    /** Whether, on an entity whose prefab has no say, a script's field has been set or a component's is off its default. */
    boolean isSet(Map<EntityNode, EntityData> originals) {
        boolean scriptField =
                ComponentType.named(part).isEmpty() && !slot.name().equals(Address.OfField.SCRIPT_PAUSE_MODE);
        return inspected.sample().stream()
                .filter(entity -> !originals.containsKey(entity)
                        || address(entity).owner().read(originals.get(entity)) == null)
                .anyMatch(entity -> scriptField
                        ? address(entity).read(entity) != null
                        : !Objects.equals(valueOf(entity), slot.initial()));
    }

    /** Back to the prefab's value for a member of an instance, else to the default. */
    void revert(Gesture gesture) {
        for (EntityNode entity : inspected.having(part)) {
            Address.OfField address = address(entity);
            Optional<EntityData> original = inspected
                    .session()
                    .bench()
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
    public void change(UnaryOperator<Value> change) {
        Gesture open = scrub;
        if (open == null) {
            inspected.edit("Set " + label().toLowerCase(Locale.ROOT), gesture -> write(gesture, change));
        } else {
            inspected.session().attempt(() -> write(open, change));
        }
    }

    @Override
    public void beginScrub() {
        scrub = inspected.stage().edits().begin("Set " + label().toLowerCase(Locale.ROOT));
    }

    @Override
    public void endScrub(boolean keep) {
        if (scrub != null && keep) {
            scrub.commit();
        } else if (scrub != null) {
            scrub.cancel();
        }
        scrub = null;
    }

    private void write(Gesture gesture, UnaryOperator<Value> change) {
        for (EntityNode entity : inspected.having(part)) {
            try {
                Value old = Objects.requireNonNullElseGet(
                        valueOf(entity), slot.type().type()::blank);
                gesture.write(address(entity), slot.type().accept(change.apply(old)));
            } catch (BadValue misfit) {
                throw new BadInput(Message.error(misfit.explain(
                                address(entity).describe(inspected.stage().world())))
                        .about(entity.id()));
            }
        }
    }

    /** In its usual form if it fits its type; a file may have given it another spelling, or something wrong. */
    private @Nullable Value valueOf(EntityView entity) {
        Value stored = address(entity).read(entity);
        try {
            return stored == null ? slot.initial() : slot.type().type().check(stored);
        } catch (BadValue misfit) {
            return stored;
        }
    }

    private Address.OfField address(EntityView entity) {
        return new Address.OfPart(entity.id(), part).field(slot.name());
    }

    private boolean differs(EntityView entity, EntityView other) {
        return address(other).owner().read(other) != null && !Objects.equals(valueOf(entity), valueOf(other));
    }
}
