package dev.fermata.runtime.world;

import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** One kind of component: a record, its key in files and paths, and its defaults. */
public final class ComponentType<T extends Record> {
    /** Only Fermata's own records register, when their classes load, so no script class is ever held here. */
    private static final List<ComponentType<?>> ALL = new CopyOnWriteArrayList<>();

    private final int index;
    private final String key;
    private final Class<T> type;
    private final RecordType description;
    private final Fields defaults;
    private final T initial;
    private final boolean mayRefer;

    private ComponentType(String key, Class<T> type, T initial) {
        this.index = ALL.size();
        this.key = key;
        this.type = type;
        this.initial = initial;
        description = (RecordType) ValueTypes.ofBuiltIn(type);
        defaults = description.toValue(initial, References.NONE);
        mayRefer = mayRefer(description);
    }

    public static synchronized <T extends Record> ComponentType<T> register(String key, Class<T> type, T initial) {
        ComponentType<T> registered = new ComponentType<>(key, type, initial);
        ALL.add(registered);
        return registered;
    }

    public static Optional<ComponentType<?>> named(String key) {
        for (ComponentType<?> each : ALL) {
            if (each.key.equals(key)) {
                return Optional.of(each);
            }
        }
        return Optional.empty();
    }

    public static ComponentType<?> at(int index) {
        return ALL.get(index);
    }

    /** For arrays. It differs between processes, so it is never stored or hashed. */
    public int index() {
        return index;
    }

    public String key() {
        return key;
    }

    public Class<T> type() {
        return type;
    }

    public RecordType description() {
        return description;
    }

    /** Whether a reference to an entity can be in it. */
    boolean mayRefer() {
        return mayRefer;
    }

    public T initial() {
        return initial;
    }

    public Fields defaults() {
        return defaults;
    }

    public Fields toValue(Record component) {
        return description.toValue(component, References.NONE);
    }

    /** Only the fields that aren't at their default. */
    public Fields toSparseValue(Record component) {
        return description.sparse(toValue(component), defaults);
    }

    /** Checks the fields and makes the component. Those left out have their default. */
    public T fromValue(Value value) {
        Fields all = description.check(defaults.withAll(AnyType.fieldsOf(value)));
        return type.cast(description.toJava(all, null, References.NONE));
    }

    private static boolean mayRefer(ValueType type) {
        return type instanceof ReferenceType
                || type instanceof AnyType
                || type.inner().anyMatch(ComponentType::mayRefer);
    }

    @Override
    public String toString() {
        return key;
    }
}
