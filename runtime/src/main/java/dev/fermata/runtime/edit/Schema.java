package dev.fermata.runtime.edit;

import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueDiff;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityView;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes the parts and fields of entities, so that the inspector and the console need no code for any one component.
 *
 * @param trusted whether scripts' constructors may run, which is the only way to learn their defaults
 * @param firstScene the path of the scene that is edited, or that the play began with, relative to the project
 */
public record Schema(ScriptClasses classes, boolean trusted, String firstScene) {
    private static final FieldType SCRIPT_PAUSE_MODE =
            FieldType.of(Address.OfField.SCRIPT_PAUSE_MODE, ValueTypes.ofBuiltIn(PauseMode.class));

    /**
     * One field of a part.
     *
     * @param initial its default; null while that can't be known
     * @param saved whether it belongs in a scene, as all do but scripts' private fields
     */
    public record Slot(FieldType type, @Nullable Value initial, String doc, boolean saved) {
        public String name() {
            return type.name();
        }
    }

    /** The keys of the entity's parts that users see, in order. */
    public List<String> parts(EntityView entity) {
        if (entity.id().equals(World.ROOT)) {
            return Stream.concat(
                            Stream.of(Components.SETTINGS.key()),
                            entity.scripts().entries().stream().map(ScriptEntry::key))
                    .toList();
        }
        Stream<ComponentType<?>> components = Stream.concat(
                Stream.of(Components.INFO),
                ComponentRegistry.editable().stream().filter(entity::has));
        return Stream.concat(
                        components.map(ComponentType::key),
                        entity.scripts().entries().stream().map(ScriptEntry::key))
                .toList();
    }

    /** The fields of a part. A script whose class is missing has the fields that the scene gives it, untyped. */
    public List<Slot> slots(EntityView entity, String part) {
        ComponentType<?> component = ComponentRegistry.named(part).orElse(null);
        if (component != null) {
            return component.description().fields().stream()
                    .map(field -> new Slot(field, component.defaults().get(field.name()), "", true))
                    .toList();
        }
        Stream<Slot> fields = script(entity, part)
                .map(type -> type.fields().stream()
                        .map(field -> new Slot(
                                field.type(),
                                trusted ? type.defaults().get(field.name()) : null,
                                field.doc(),
                                field.isEditable())))
                .orElseGet(() -> entity.scripts().find(part).stream()
                        .flatMap(entry -> entry.fields().names().stream())
                        .map(name -> new Slot(FieldType.of(name, new AnyType(false)), null, "", true)));
        if (entity.id().equals(World.ROOT)) {
            // Scripts on the root are systems, which are not saved in a scene.
            return fields.map(slot -> new Slot(slot.type(), slot.initial(), slot.doc(), false))
                    .toList();
        }
        return Stream.concat(
                        fields,
                        Stream.of(new Slot(
                                SCRIPT_PAUSE_MODE, SCRIPT_PAUSE_MODE.type().blank(), "", true)))
                .toList();
    }

    public Optional<Slot> slot(EntityView entity, Address.OfField address) {
        return slots(entity, address.owner().part()).stream()
                .filter(slot -> slot.name().equals(address.field()))
                .findFirst();
    }

    /** The old and new values of a change as short texts. A field's null is shown as its default. */
    public ValueDiff contrast(EntityView entity, Change change) {
        Optional<Value> initial =
                change.address() instanceof Address.OfField field && (change.before() == null || change.after() == null)
                        ? slot(entity, field).map(Slot::initial)
                        : Optional.empty();
        Optional<Value> before = Optional.ofNullable(change.before()).or(() -> initial);
        Optional<Value> after = Optional.ofNullable(change.after()).or(() -> initial);
        if (before.isPresent() && after.isPresent()) {
            return ValueDiff.of(before.get(), after.get(), JsonWriter::brief);
        }
        String absent = change.address() instanceof Address.OfField ? "default" : "empty";
        return new ValueDiff(
                before.map(JsonWriter::brief).orElse(absent),
                after.map(JsonWriter::brief).orElse(absent));
    }

    public Optional<ScriptClass> script(EntityView entity, String part) {
        return entity.scripts().find(part).flatMap(entry -> classes.find(entry.className()));
    }

    /** The entity as a scene would hold it, without what only a running game has. */
    public EntityData asAuthored(EntityData entity) {
        Scripts scripts = entity.get(Components.SCRIPTS);
        EntityData authored =
                entity.with(Components.SCRIPTS, scripts == null ? null : scripts.map(classes::asAuthored));
        for (ComponentType<?> type : entity.types()) {
            authored = type.isAuthored() ? authored : authored.with(type, null);
        }
        return authored;
    }
}
