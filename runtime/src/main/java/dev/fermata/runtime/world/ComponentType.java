package dev.fermata.runtime.world;

import dev.fermata.api.Component;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import org.jspecify.annotations.Nullable;

/**
 * One kind of component: a record, its key in files and paths, and its defaults. Declare it as a constant, and return it from
 * {@link EngineFeature#components}. The key and the record's field names are part of files and checksums.
 */
public final class ComponentType<T extends Record> {
    private enum Role {
        STRUCTURAL,
        ADDABLE,
        STATE,
        ANNOTATION
    }

    /** What is derived from the record by reflection. */
    private record Reflected(RecordType description, Fields defaults, boolean mayRefer) {}

    private static final int UNLISTED = Integer.MAX_VALUE;

    private final Role role;
    private final String key;
    private final Class<T> type;

    private final T initial;

    /**
     * The position in the registry, which sets it once as it loads. Until then no entity has any component, so {@link EntityNode#get}
     * can read this without a check: {@link #UNLISTED} lies beyond every array, and reads as absent.
     */
    int index = UNLISTED;

    /** Made on first use, so that a launch doesn't pay for unused types. Threads that race make equal ones. */
    private @Nullable Reflected reflected;

    private ComponentType(Role role, String key, Class<T> type, T initial) {
        this.role = role;
        this.key = key;
        this.type = type;
        this.initial = initial;
    }

    /** Declares a component that the user adds in the inspector, that scenes store, and that scripts can read and set. */
    public static <T extends Record & Component> ComponentType<T> addable(String key, Class<T> type, T initial) {
        return new ComponentType<>(Role.ADDABLE, key, type, initial);
    }

    /** Declares state that a system keeps in a running game. It is rewound and checksummed, but never saved in a scene. */
    public static <T extends Record> ComponentType<T> state(String key, Class<T> type, T initial) {
        return new ComponentType<>(Role.STATE, key, type, initial);
    }

    /** Declares state that only the editor shows. It is rewound but in no checksum, so nothing in a game may depend on it. */
    public static <T extends Record> ComponentType<T> annotation(String key, Class<T> type, T initial) {
        return new ComponentType<>(Role.ANNOTATION, key, type, initial);
    }

    /** Declares a part of a scene's structure, which the scene format handles specially. */
    static <T extends Record> ComponentType<T> structural(String key, Class<T> type, T initial) {
        return new ComponentType<>(Role.STRUCTURAL, key, type, initial);
    }

    /** Returns the type's position in arrays of components. Adding a feature changes it, so it is never stored or hashed. */
    public int index() {
        return index != UNLISTED ? index : ComponentRegistry.indexOf(this);
    }

    /** Whether a scene holds components of this type. The others exist only in a running game. */
    public boolean isAuthored() {
        return role == Role.STRUCTURAL || role == Role.ADDABLE;
    }

    /** Whether checksums and comparisons of worlds leave it out. */
    public boolean isAnnotation() {
        return role == Role.ANNOTATION;
    }

    /** Whether the user can add a component of this type to an entity, and remove it. */
    public boolean isAddable() {
        return role == Role.ADDABLE;
    }

    public String key() {
        return key;
    }

    public Class<T> type() {
        return type;
    }

    public RecordType description() {
        return reflected().description();
    }

    /** Whether the component can contain a reference to an entity. */
    boolean mayRefer() {
        return reflected().mayRefer();
    }

    public T initial() {
        return initial;
    }

    public Fields defaults() {
        return reflected().defaults();
    }

    public Fields toValue(Record component) {
        return description().toValue(component, References.NONE);
    }

    /** Returns only the fields that aren't at their default. */
    public Fields toSparseValue(Record component) {
        return description().toSparseValue(component, initial, defaults());
    }

    /** Checks the fields and creates the component. Missing fields get their default. */
    public T fromValue(Value value) {
        Fields given = AnyType.fieldsOf(value);
        Fields all = description()
                .check(given.linesUpWith(defaults()) ? given : defaults().withAll(given));
        return type.cast(description().toJava(all, null, References.NONE));
    }

    private Reflected reflected() {
        Reflected known = reflected;
        if (known == null) {
            RecordType description = (RecordType) ValueTypes.ofBuiltIn(type);
            known = new Reflected(description, description.toValue(initial, References.NONE), mayRefer(description));
            reflected = known;
        }
        return known;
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
