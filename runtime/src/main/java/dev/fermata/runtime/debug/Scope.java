package dev.fermata.runtime.debug;

import dev.fermata.api.Entity;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ObjectLocation;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves paths against a world, to read or write their values.
 *
 * @param locals the variables and fields that a script's line can see, which hide entities of the same name
 */
public record Scope(EditableWorld editable, Schema schema, LoopState.Mode mode, Map<String, @Nullable Object> locals) {
    /** The paths that are one word. */
    public static final List<String> KEYWORDS = List.of("frame", "time", "entities", "state");

    /** The part that the transform system computes, and its fields. */
    public static final String WORLD = "world";

    public static final List<String> WORLD_FIELDS = List.of("x", "y", "rotation");

    /** Stands for the scene's own settings, unless an entity has this name. */
    public static final String SCENE = "scene";

    /** The game's storage, as a member of {@link #SCENE}. */
    static final String STORAGE = "storage";

    /** The running scene's path, as a member of {@link #SCENE}. */
    private static final String FILE = "file";

    private static final ValueType MODES = ValueTypes.ofBuiltIn(LoopState.Mode.class);

    /** A value with its type. */
    public record TypedValue(Value value, ValueType type) {}

    public Scope(EditableWorld editable, Schema schema, LoopState.Mode mode) {
        this(editable, schema, mode, Map.of());
    }

    Scope with(Map<String, @Nullable Object> names) {
        return new Scope(editable, schema, mode, names);
    }

    /** A keyword hides a local of its name, but a longer path such as {@code frame.deltaTime} still reads the local. */
    boolean isLocal(ValuePath path) {
        return !locals.isEmpty()
                && new ValuePath(path.withIndexesAsSteps().entity(), List.of())
                        .word()
                        .filter(locals::containsKey)
                        .isPresent()
                && path.word().filter(KEYWORDS::contains).isEmpty();
    }

    public TypedValue read(ValuePath path) {
        if (isLocal(path)) {
            return readLocal(path.withIndexesAsSteps());
        }
        if (objectPaths().startsAtSystem(path)) {
            return read(underScene(path));
        }
        if (isStorage(path)) {
            return readStorage(path);
        }
        if (isFile(path)) {
            String loaded = editable.world().global(Components.LOADED).file();
            return new TypedValue(
                    Value.of(loaded.isEmpty() ? schema.firstScene() : loaded), ValueTypes.ofBuiltIn(String.class));
        }
        if (path.members().isEmpty()) {
            return readKeyword(path);
        }
        Optional<ObjectLocation> object = locate(path);
        if (object.isPresent()) {
            return readObject(path, object.get());
        }
        if (path.members().get(0).equals(WORLD)) {
            return new TypedValue(Value.of(readWorld(path)), NumberType.DOUBLE);
        }
        return new FieldPaths(this).read(path);
    }

    /** Returns empty if the path can't be read, for example while its entity doesn't exist. */
    public Optional<Value> tryRead(ValuePath path) {
        try {
            return Optional.of(read(path).value());
        } catch (BadInput absent) {
            return Optional.empty();
        }
    }

    /**
     * Returns the path with its entity named by id, so that it means the same in every frame. Throws if it can't be
     * read.
     */
    public ValuePath byId(ValuePath path) {
        if (objectPaths().startsAtSystem(path)) {
            return byId(underScene(path));
        }
        read(path);
        return path.members().isEmpty()
                        || objectPaths().staticsOf(path).isPresent()
                        || entity(path).isRoot()
                ? path
                : new ValuePath(new EntityName(List.of(entity(path).id()), true), path.members());
    }

    /** Sets a value from its text, as a hand edit. Returns a note if a scene can't keep the value. */
    public Optional<Message> write(ValuePath path, String literal) {
        return new PathWriter(this).write(objectPaths().startsAtSystem(path) ? underScene(path) : path, literal);
    }

    /** The path that leads to a location. */
    public ValuePath pathTo(ObjectLocation at) {
        return objectPaths().pathTo(at);
    }

    /** The names by which paths reach the classes that have static fields. */
    public List<String> classesWithStatics() {
        return objectPaths().classesWithStatics();
    }

    /** The object or value that a path names among the objects of running scripts. The path may end at a script or a class. */
    public Optional<HeapNode> objectAt(ValuePath path) {
        return objectPaths().objectAt(path, this::entity);
    }

    /** Where the path leads among the objects of running scripts, if it does. */
    Optional<ObjectLocation> locate(ValuePath path) {
        return isStorage(path) || isFile(path)
                ? Optional.empty()
                : objectPaths().locate(path, this::entity);
    }

    private static ValuePath underScene(ValuePath path) {
        return new ValuePath(
                EntityName.of(SCENE),
                Stream.concat(path.entity().steps().stream(), path.members().stream())
                        .toList());
    }

    private ObjectPaths objectPaths() {
        return new ObjectPaths(editable.world(), schema.classes(), this::members);
    }

    TypedValue readObject(ValuePath path, ObjectLocation at) {
        if (at.node().value() instanceof HeapValue.Handle handle
                && handle.kind().equals(HeapValue.Handle.ENTITY)
                && !at.rest().isEmpty()
                && !at.rest().equals(List.of(ObjectPaths.CLASS))) {
            return read(new ValuePath(new EntityName(List.of(handle.entity()), true), at.rest()));
        }
        try {
            return ObjectPaths.read(at);
        } catch (BadValue missing) {
            throw new BadInput(path + ": " + missing.reason());
        }
    }

    /** A path may continue through an entity reference, as in {@code hit.other.name}. */
    private TypedValue readLocal(ValuePath path) {
        ObjectPreview.Reached reached =
                ObjectPreview.follow(locals.get(path.entity().steps().get(0)), path.members());
        TypedValue typed = ObjectPreview.read(reached.object());
        try {
            for (int i = reached.steps(); i < path.members().size(); i++) {
                if (typed.value() instanceof Value.Ref entity) {
                    return read(new ValuePath(
                            new EntityName(List.of(entity.id()), true),
                            path.members().subList(i, path.members().size())));
                }
                typed = ValueMembers.read(typed, List.of(path.members().get(i)));
            }
        } catch (BadValue missing) {
            throw new BadInput(path + ": " + missing.reason());
        }
        return typed.value() instanceof Value.Ref
                ? new TypedValue(typed.value(), new ReferenceType(Entity.class))
                : typed;
    }

    boolean isStorage(ValuePath path) {
        return path.members().indexOf(STORAGE) == 0 && isScene(path.entity());
    }

    boolean isFile(ValuePath path) {
        return path.members().equals(List.of(FILE)) && isScene(path.entity());
    }

    /** Says that a bare word can't be read, and what can. */
    static String notAPath(EntityName word) {
        return word + " is not a path; "
                + (word.toString().equals(SCENE)
                        ? "the running scene is " + SCENE + "." + FILE
                        : "one looks like Sun.transform.x, or is " + String.join(", ", KEYWORDS));
    }

    private boolean isScene(EntityName name) {
        return name.toString().equals(SCENE) && name.find(editable.world()).isEmpty();
    }

    private TypedValue readStorage(ValuePath path) {
        StoredTexts storage = editable.world().global(StoredTexts.TYPE);
        if (path.members().size() == 1) {
            return new TypedValue(storage.toFields(), new AnyType(true));
        }
        if (path.members().size() > 2) {
            throw new BadInput(path + ": a stored text has no members");
        }
        String key = ValueMembers.bare(path.members().get(1));
        String text = storage.get(key).orElseThrow(() -> new BadInput(path + ": the storage has no such key"));
        return new TypedValue(Value.of(text), ValueTypes.ofBuiltIn(String.class));
    }

    private TypedValue readKeyword(ValuePath path) {
        Clock clock = editable.world().global(Clock.TYPE);
        return switch (path.word().orElse("")) {
            case "frame" -> new TypedValue(Value.of(clock.frame()), NumberType.LONG);
            case "time" -> new TypedValue(Value.of(clock.time()), NumberType.DOUBLE);
            case "entities" -> new TypedValue(Value.of(editable.world().size()), NumberType.INT);
            case "state" -> new TypedValue(Value.of(EnumType.nameOf(mode)), MODES);
            default -> throw new BadInput(notAPath(path.entity()));
        };
    }

    private double readWorld(ValuePath path) {
        EntityNode entity = path.entity().require(editable.world());
        return switch (String.join(".", path.members().subList(1, path.members().size()))) {
            // Adding 0 turns -0 into 0.
            case "x" -> editable.transforms().toWorld(entity).x() + 0.0;
            case "y" -> editable.transforms().toWorld(entity).y() + 0.0;
            case "rotation" -> editable.transforms().rotation(entity) + 0.0;
            default -> throw new BadInput("there is no " + path + "; world has " + String.join(", ", WORLD_FIELDS));
        };
    }

    /** A part's fields that a path can name. */
    public List<Schema.Slot> fields(EntityNode entity, String part) {
        return schema.slots(entity, part).stream()
                .filter(slot -> !slot.name().equals(Address.OfField.SCRIPT_PAUSE_MODE))
                .toList();
    }

    /** Lists the names that may follow the entity's name in a path. */
    public List<String> members(EntityNode entity) {
        List<String> parts = schema.parts(entity);
        Stream<String> own = fields(entity, parts.get(0)).stream().map(Schema.Slot::name);
        return Stream.of(parts.stream().skip(1), Stream.of(entity.isRoot() ? FILE : WORLD), own)
                .flatMap(each -> each)
                .toList();
    }

    /** The entity that the path starts at, which is the root for the scene's own fields. */
    public EntityNode entity(ValuePath path) {
        return isScene(path.entity()) ? editable.world().root() : path.entity().require(editable.world());
    }
}
