package dev.fermata.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapPaths;
import dev.fermata.runtime.world.heap.Roots;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The name of something in a world that can be read and written as a {@link Value}: an entity, one of its parts (a
 * component or a script), one of a part's fields, or a cell of its tiles. A null value means that the thing isn't there.
 */
public sealed interface Address {
    /** The entity's id. */
    String entity();

    @Nullable
    Value read(EntityView entity);

    default @Nullable Value read(World world) {
        EntityNode node = world.find(entity());
        return node == null ? null : read(node);
    }

    /**
     * Returns a copy of the entity that has the value at this address.
     *
     * @throws BadValue if the value doesn't fit, or has nowhere to go
     */
    EntityData applyTo(EntityData entity, @Nullable Value value);

    default void write(World world, @Nullable Value value) {
        EntityNode node = world.find(entity());
        if (node == null) {
            throw new BadValue("the entity doesn't exist");
        }
        world.write(applyTo(node.data(), value));
    }

    /** Returns the part of a path that follows the entity's name, including its dot. */
    String suffix();

    /** Returns this address as a path, for use in messages. */
    default String describe(World world) {
        EntityNode node = world.find(entity());
        return (node == null ? "@" + entity() : node.label()) + suffix();
    }

    /** A whole entity. Writing null destroys it with its descendants. */
    record OfEntity(@Override String entity) implements Address {
        @Override
        public Value read(EntityView view) {
            return (view instanceof EntityNode node ? node.data() : (EntityData) view).toValue();
        }

        @Override
        public EntityData applyTo(EntityData data, @Nullable Value value) {
            return EntityData.fromValue(entity, requireNonNull(value));
        }

        @Override
        public void write(World world, @Nullable Value value) {
            EntityNode node = world.find(entity);
            if (value != null) {
                world.write(EntityData.fromValue(entity, value));
            } else if (node != null) {
                world.destroy(node);
            }
        }

        @Override
        public String suffix() {
            return "";
        }
    }

    /**
     * A component or a script, named by its key. A script's value includes its index, so that undo restores the order.
     */
    record OfPart(@Override String entity, String part) implements Address {
        private static final String INDEX = "index";
        private static final ValueType ENTRY = ValueTypes.ofBuiltIn(ScriptEntry.class);

        public OfPart(String entity, ComponentType<?> type) {
            this(entity, type.key());
        }

        /** Returns the value to write in order to insert the script at this index. */
        public static Value valueOf(ScriptEntry entry, int index) {
            return ((Fields) ENTRY.toValue(entry, References.NONE)).with(INDEX, Value.of(index));
        }

        public static ScriptEntry scriptIn(Value value) {
            return (ScriptEntry) requireNonNull(
                    ENTRY.toJava(ENTRY.check(AnyType.fieldsOf(value).with(INDEX, null)), null, References.NONE));
        }

        /** Returns the component type that this address names, or empty if it names a script. */
        public Optional<ComponentType<?>> component() {
            return ComponentRegistry.named(part);
        }

        public OfField field(String name) {
            return new OfField(this, name);
        }

        /** The static fields of one of the project's classes, which belong to no entity. */
        public static OfPart ofStatics(String className) {
            return new OfPart(World.ROOT, Roots.statics(className));
        }

        public boolean isStatics() {
            return Roots.classOf(part).isPresent();
        }

        /** The name under which the heap has this script or these statics. */
        public String heapRoot() {
            return isStatics() ? part : new Roots.ScriptName(entity, part).root();
        }

        /** A value inside a script's objects. */
        public OfField member(List<String> steps) {
            return field(steps.stream()
                    .map(step -> step.replace("~", "~0").replace("/", "~1"))
                    .collect(Collectors.joining("/")));
        }

        @Override
        public @Nullable Value read(EntityView view) {
            ComponentType<?> type = component().orElse(null);
            if (type != null) {
                Record component = view.id().equals(World.ROOT) ? view.getOrInitial(type) : view.get(type);
                return component == null ? null : type.toValue(component);
            }
            return view.scripts()
                    .find(part)
                    .map(entry -> valueOf(entry, view.scripts().indexOf(part)))
                    .orElse(null);
        }

        @Override
        public EntityData applyTo(EntityData data, @Nullable Value value) {
            ComponentType<?> type = component().orElse(null);
            if (type != null) {
                return data.with(type, value == null ? null : type.fromValue(value));
            }
            Scripts scripts = value instanceof Fields fields
                    ? data.scripts().with(scriptIn(value), (int)
                            Math.max(0, NumberType.of(fields.getOr(INDEX, Value.of(0)))))
                    : data.scripts().without(part);
            return data.with(Components.SCRIPTS, scripts.entries().isEmpty() ? null : scripts);
        }

        @Override
        public String suffix() {
            return part.equals(Components.INFO.key()) || part.equals(Components.SETTINGS.key()) ? "" : "." + part;
        }
    }

    /** One field. A script's field is null while it is at its class's default. */
    record OfField(OfPart owner, String field) implements Address {
        /** The field name that stands for a script's own pause mode. No Java field can have this name. */
        public static final String SCRIPT_PAUSE_MODE = ":pauseMode";

        public OfField(String entity, ComponentType<?> type, String field) {
            this(new OfPart(entity, type), field);
        }

        @Override
        public String entity() {
            return owner.entity();
        }

        /** Whether a field's name is a path into objects. Its steps are joined as in a JSON pointer. */
        public static boolean isNested(String field) {
            return field.contains("/");
        }

        public List<String> steps() {
            return Arrays.stream(field.split("/", -1))
                    .map(step -> step.replace("~1", "/").replace("~0", "~"))
                    .toList();
        }

        @Override
        public @Nullable Value read(World world) {
            Optional<ScriptState> running = world.scriptState().filter(state -> state.holds(this));
            return running.isPresent() ? running.get().read(this) : Address.super.read(world);
        }

        @Override
        public void write(World world, @Nullable Value value) {
            world.scriptState()
                    .filter(state -> state.holds(this))
                    .ifPresentOrElse(state -> state.write(this, value), () -> Address.super.write(world, value));
        }

        @Override
        public String describe(World world) {
            return Roots.classOf(owner.part())
                    .map(name -> HeapNode.simpleName(name) + HeapPaths.spell(steps()))
                    .orElseGet(() -> Address.super.describe(world));
        }

        @Override
        public @Nullable Value read(EntityView view) {
            if (!(owner.read(view) instanceof Fields part)) {
                return null;
            }
            if (owner.component().isPresent()) {
                return part.get(field);
            }
            return field.equals(SCRIPT_PAUSE_MODE)
                    ? part.get("pauseMode")
                    : part.fields("fields").get(field);
        }

        @Override
        public EntityData applyTo(EntityData data, @Nullable Value value) {
            if (!(owner.read(data) instanceof Fields part)) {
                throw new BadValue("the entity has no " + owner.part());
            }
            if (owner.component().isPresent()) {
                return owner.applyTo(data, part.with(field, value));
            }
            return owner.applyTo(
                    data,
                    field.equals(SCRIPT_PAUSE_MODE)
                            ? part.with("pauseMode", value)
                            : part.with("fields", part.fields("fields").with(field, value)));
        }

        @Override
        public String suffix() {
            return owner.suffix() + HeapPaths.spell(field.equals(SCRIPT_PAUSE_MODE) ? List.of("pauseMode") : steps());
        }
    }

    /** One cell of a tile layer, with its {@link TileCode} as text. */
    record OfCell(@Override String entity, Cell cell) implements Address {
        public static @Nullable Value valueOf(int code) {
            return code == TileCode.EMPTY ? null : Value.of(TileCode.text(code));
        }

        @Override
        public @Nullable Value read(EntityView view) {
            return valueOf(view.getOrInitial(Components.TILES).rows().get(cell));
        }

        @Override
        public EntityData applyTo(EntityData data, @Nullable Value value) {
            TileLayer layer = data.get(Components.TILES);
            if (layer == null) {
                throw new BadValue("the entity has no tiles");
            }
            return data.with(
                    Components.TILES,
                    layer.withRows(layer.rows()
                            .with(cell, value == null ? TileCode.EMPTY : TileCode.parse(TextType.of(value)))));
        }

        @Override
        public String suffix() {
            return ".tiles[" + cell.column() + "," + cell.row() + "]";
        }
    }
}
