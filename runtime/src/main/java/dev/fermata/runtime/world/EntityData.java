package dev.fermata.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Transform;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An entity outside any world. It is immutable, and shares its components with the entity that it was taken from. */
public final class EntityData implements EntityView {
    private final String id;
    private final @Nullable Record[] components;

    EntityData(String id, @Nullable Record[] components) {
        this.id = id;
        this.components = components;
    }

    /** Creates an entity with no components. */
    public static EntityData bare(String id) {
        return new EntityData(id, new Record[0]);
    }

    /** Creates a top-level entity with the components that every entity has. */
    public static EntityData named(String id, String name) {
        return bare(id).with(Components.TREE_POSITION, Components.TREE_POSITION.initial())
                .with(Components.INFO, EntityInfo.named(name))
                .with(Components.TRANSFORM, Transform.IDENTITY);
    }

    /** The reverse of {@link #toValue}. */
    public static EntityData fromValue(String id, Value value) {
        Fields byKey = AnyType.fieldsOf(value);
        EntityData data = bare(id);
        for (int i = 0; i < byKey.size(); i++) {
            String key = byKey.name(i);
            ComponentType<?> type =
                    ComponentRegistry.named(key).orElseThrow(() -> new BadValue("there is no component " + key));
            data = data.with(type, type.fromValue(byKey.value(i)));
        }
        return data;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public <T extends Record> @Nullable T get(ComponentType<T> type) {
        return type.type().cast(at(type.index()));
    }

    @Nullable
    Record at(int index) {
        return index < components.length ? components[index] : null;
    }

    int width() {
        return components.length;
    }

    public List<ComponentType<?>> types() {
        List<ComponentType<?>> types = new ArrayList<>();
        for (int i = 0; i < components.length; i++) {
            if (components[i] != null) {
                types.add(ComponentRegistry.at(i));
            }
        }
        return types;
    }

    public EntityData withId(String id) {
        return new EntityData(id, components);
    }

    /** Returns a copy that has the component. Null removes the component of this type. */
    public EntityData with(ComponentType<?> type, @Nullable Record component) {
        if (component == at(type.index())) {
            return this;
        }
        @Nullable Record[] changed = new Record[Math.max(components.length, type.index() + 1)];
        System.arraycopy(components, 0, changed, 0, components.length);
        changed[type.index()] = type.type().cast(component);
        return new EntityData(id, changed);
    }

    /** Returns a copy in which the id, the parent's id and every entity reference have been mapped. */
    public EntityData remap(UnaryOperator<String> ids) {
        EntityData mapped = withId(ids.apply(id))
                .with(
                        Components.TREE_POSITION,
                        treePosition()
                                .under(
                                        ids.apply(treePosition().parent()),
                                        treePosition().order()));
        for (ComponentType<?> type : types()) {
            Record component = get(type);
            if (component != null && type.mayRefer()) {
                Value value = type.toValue(component);
                Value remapped = value.remap(ids);
                mapped = remapped.equals(value) ? mapped : mapped.with(type, type.fromValue(remapped));
            }
        }
        PrefabLink link = get(Components.PREFAB);
        return link == null
                ? mapped
                : mapped.with(
                        Components.PREFAB, new PrefabLink(link.file(), link.member(), ids.apply(link.instance())));
    }

    /** Returns every component under its key. */
    public Fields toValue() {
        List<String> keys = new ArrayList<>();
        List<Value> values = new ArrayList<>();
        for (ComponentType<?> type : types()) {
            keys.add(type.key());
            values.add(type.toValue(requireNonNull(get(type))));
        }
        return Fields.of(keys, values);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof EntityData other
                && id.equals(other.id)
                && IntStream.range(0, Math.max(width(), other.width()))
                        .allMatch(i -> Objects.equals(at(i), other.at(i)));
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return "@" + id + " " + toValue();
    }
}
