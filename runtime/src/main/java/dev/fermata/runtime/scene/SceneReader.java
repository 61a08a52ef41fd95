package dev.fermata.runtime.scene;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.PrefabBases;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.UnknownData;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a parsed scene file into a snapshot. It finds components by their description, and knows none by name. */
final class SceneReader {
    static final String ENTITIES = "entities";
    static final String ID = "id";
    static final String PARENT = "parent";
    static final String CLASS = "class";
    static final String FIELDS = "fields";
    static final String PAUSE_MODE = "pauseMode";

    /** Finding a warning's line takes a pass over the file. */
    private static final int MAX_WARNINGS = 100;

    private static final ValueType PAUSE_MODES = ValueTypes.ofBuiltIn(PauseMode.class);

    private final Map<String, ComponentType<?>> components =
            SceneWriter.nested().stream().collect(Collectors.toMap(ComponentType::key, type -> type));
    private final Map<String, Integer> indexes = new HashMap<>();

    /** The first occurrence of each unknown name. One warning covers all its occurrences. */
    private final Map<String, BadValue> unknown = new LinkedHashMap<>();

    private long chunks;

    /** The path of the entity that is being read. */
    private List<String> entityPath = List.of();

    private int format;

    Snapshot read(Value file, int newestFormat) {
        Fields document = AnyType.fieldsOf(file);
        format = Format.check(document.get(Format.KEY), newestFormat);
        Value list = document.get(ENTITIES);
        if (list == null) {
            throw new BadValue("\"entities\": [ ] is missing; is this a scene?");
        }
        EntityData root = readRoot(document.with(Format.KEY, null).with(ENTITIES, null));
        List<EntityData> entities = new ArrayList<>();
        for (Value item : BadValue.under(ENTITIES, () -> ListType.itemsOf(list))) {
            entityPath = List.of(ENTITIES, String.valueOf(entities.size()));
            entities.add(BadValue.under(
                    ENTITIES, () -> BadValue.under(entities.size(), () -> readEntity(item, entities.size()))));
        }
        return new Snapshot(root, BadValue.under(ENTITIES, () -> HierarchyOrder.depthFirst(entities)))
                .withCreationOrderReset();
    }

    int format() {
        return format;
    }

    /** Each entity's index in the file's list, by id. */
    Map<String, Integer> indexes() {
        return indexes;
    }

    Collection<BadValue> unknown() {
        return unknown.values();
    }

    /** The fault's message, with the entity's name in place of its index. */
    static String explain(BadValue fault, Value file) {
        List<String> path = fault.path();
        if (path.size() < 2 || !path.get(0).equals(ENTITIES)) {
            return fault.getMessage();
        }
        int index = Integer.parseInt(path.get(1));
        Value entity = ListType.itemsOf(((Fields) file).getOr(ENTITIES, Value.Items.EMPTY))
                .get(index);
        String label = "entity " + (index + 1);
        if (entity instanceof Fields fields
                && fields.get("name") instanceof Value.Str name
                && !name.value().isEmpty()) {
            label = JsonWriter.plain(name);
        } else if (entity instanceof Fields fields
                && fields.get(ID) instanceof Value.Str id
                && !id.value().isEmpty()) {
            label = "@" + JsonWriter.plain(id);
        }
        return Stream.concat(Stream.of(label), path.stream().skip(2)).collect(Collectors.joining(".")) + ": "
                + fault.reason();
    }

    private EntityData readRoot(Fields document) {
        Fields given = BadValue.under(
                Components.BASES.key(), () -> AnyType.fieldsOf(document.getOr(Components.BASES.key(), Fields.EMPTY)));
        Fields rest = document.with(Components.BASES.key(), null);
        Fields unknownFields =
                UnknownFields.collect(rest, Components.SETTINGS.description(), List.of(), this::warnOfField);
        Fields bases = BadValue.under(
                Components.BASES.key(),
                () -> given.map((file, list) -> BadValue.under(file, () -> SceneWriter.entities(readBase(list)))));
        return EntityData.bare(World.ROOT)
                .with(Components.SETTINGS, component(Components.SETTINGS, rest))
                .with(Components.BASES, new PrefabBases(bases))
                .with(Components.UNKNOWN, new UnknownData(unknownFields));
    }

    private List<EntityData> readBase(Value list) {
        Limits.require(ListType.itemsOf(list).size(), Limits.ENTITIES, ENTITIES);
        List<EntityData> members = SceneFile.entities(list);
        members.forEach(this::countChunks);
        return members;
    }

    private void countChunks(EntityData entity) {
        chunks += SceneWriter.chunks(entity);
        Cells.requireChunkLimit(chunks);
    }

    private EntityData readEntity(Value value, int index) {
        Fields fields = AnyType.fieldsOf(value);
        String id = text(fields, ID).orElseThrow(() -> new BadValue("it has no \"id\""));
        if (id.isEmpty()) {
            throw new BadValue("it must not be empty").under(ID);
        }
        Integer duplicate = indexes.putIfAbsent(id, index);
        if (duplicate != null) {
            throw new BadValue("duplicate id \"" + id + "\"; entity " + (duplicate + 1) + " has it too").under(ID);
        }
        EntityData entity = EntityData.named(id, "")
                .with(
                        Components.TREE_POSITION,
                        new TreePosition(text(fields, PARENT).orElse(World.ROOT), index, index))
                .with(Components.INFO, component(Components.INFO, fields));
        Map<String, Value> unknownFields = new LinkedHashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            String key = fields.name(i);
            Value part = fields.value(i);
            ComponentType<?> type = components.get(key);
            if (key.equals(ID)
                    || key.equals(PARENT)
                    || Components.INFO.defaults().get(key) != null) {
                continue;
            }
            if (key.equals(Components.SCRIPTS.key())) {
                Scripts scripts = part == Value.NONE ? Scripts.NONE : BadValue.under(key, () -> readScripts(part));
                entity = entity.with(Components.SCRIPTS, scripts.entries().isEmpty() ? null : scripts);
            } else if (type == null) {
                warn(List.of(key), "unknown component", components::keySet);
                unknownFields.put(key, part);
            } else if (part != Value.NONE) {
                entity = entity.with(type, BadValue.under(key, () -> component(type, AnyType.fieldsOf(part))));
                Fields unknownInPart = UnknownFields.collect(part, type.description(), List.of(key), this::warnOfField);
                unknownFields.compute(key, (name, none) -> unknownInPart.isEmpty() ? null : unknownInPart);
            }
        }
        countChunks(entity);
        return unknownFields.isEmpty()
                ? entity
                : entity.with(Components.UNKNOWN, new UnknownData(Fields.of(unknownFields)));
    }

    private Scripts readScripts(Value list) {
        Limits.require(ListType.itemsOf(list).size(), Limits.SCRIPTS_ON_AN_ENTITY, "scripts on one entity");
        Scripts scripts = Scripts.NONE;
        for (Value item : ListType.itemsOf(list)) {
            Scripts before = scripts;
            scripts = before.with(
                    BadValue.under(before.entries().size(), () -> readScript(AnyType.fieldsOf(item), before)));
        }
        return scripts;
    }

    private ScriptEntry readScript(Fields fields, Scripts before) {
        String className = text(fields, CLASS).orElseThrow(() -> new BadValue("it has no \"class\""));
        Value mode = BadValue.under(PAUSE_MODE, () -> PAUSE_MODES.check(fields.getOr(PAUSE_MODE, PAUSE_MODES.blank())));
        Fields known = Fields.of(CLASS, Value.NONE).with(FIELDS, Value.NONE).with(PAUSE_MODE, Value.NONE);
        return new ScriptEntry(
                before.newEntry(className).key(),
                className,
                (PauseMode) requireNonNull(PAUSE_MODES.toJava(mode, null, References.NONE)),
                BadValue.under(FIELDS, () -> AnyType.fieldsOf(fields.getOr(FIELDS, Fields.EMPTY))),
                false,
                unknownIn(
                        fields,
                        known,
                        List.of(
                                Components.SCRIPTS.key(),
                                String.valueOf(before.entries().size()))));
    }

    /** Makes a component from the given fields, ignoring unknown ones. */
    private static Record component(ComponentType<?> type, Fields fields) {
        return type.fromValue(((Fields) UnknownFields.without(fields, type.description()))
                .map((name, value) -> BadValue.under(
                        name,
                        () -> type.description()
                                .field(name)
                                .orElseThrow()
                                .accept(
                                        type.defaults().get(name) instanceof Fields inner
                                                        && value instanceof Fields given
                                                ? inner.withAll(given)
                                                : value))));
    }

    private Fields unknownIn(Fields fields, Fields known, List<String> path) {
        Fields unknownFields = fields.filter((name, value) -> known.get(name) == null);
        unknownFields.forEach((name, value) ->
                warn(Stream.concat(path.stream(), Stream.of(name)).toList(), "unknown field", known::names));
        return unknownFields.sorted();
    }

    private void warnOfField(List<String> path, RecordType owner) {
        warn(
                path,
                "unknown field",
                () -> owner.fields().stream().map(FieldType::name).toList());
    }

    private void warn(List<String> path, String what, Supplier<Collection<String>> known) {
        if (unknown.size() == MAX_WARNINGS) {
            return;
        }
        unknown.computeIfAbsent(
                String.join(".", path),
                key -> new BadValue(
                        what + "; it is kept as it is" + Suggestions.hint(path.get(path.size() - 1), known.get()),
                        Stream.concat(entityPath.stream(), path.stream()).toList()));
    }

    private static Optional<String> text(Fields fields, String name) {
        Value value = fields.getOr(name, Value.NONE);
        return value == Value.NONE ? Optional.empty() : Optional.of(BadValue.under(name, () -> TextType.of(value)));
    }
}
