package dev.fermata.runtime.links;

import dev.fermata.api.Hint;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.compile.ScriptField;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Link;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Finds the uses in scenes and in edits of them. It goes by the types and hints of components and scripts, so a new one
 * needs no code here. Any thread may use it.
 */
public record SceneLinks(ScriptClasses classes) {
    private static final String FIELDS = "fields";
    private static final String SCRIPTS = Components.SCRIPTS.key();
    private static final FieldType UNTYPED = FieldType.of("", new AnyType(false));
    private static final Hint PREFAB_FILE =
            Components.PREFAB.description().field("file").orElseThrow().hint();

    /** The uses in the JSON of a scene or a prefab. */
    public List<Use> inFile(Fields file) {
        List<Use> uses = new ArrayList<>(under(inEntities(file.getOr("entities", Value.NONE), ""), "entities"));
        uses.addAll(under(inCopies(file.fields(Components.BASES.key())), Components.BASES.key()));
        return uses;
    }

    /** The uses in the value at an address of a world. */
    public List<Use> at(Address address, Value value) {
        String entity = address.entity();
        if (address instanceof Address.OfField field) {
            return inPart(entity, field.owner(), field.field(), value);
        }
        if (address instanceof Address.OfCell || !(value instanceof Fields fields)) {
            return List.of();
        }
        List<Use> uses = new ArrayList<>();
        if (!(address instanceof Address.OfPart part)) {
            fields.forEach((key, inner) -> uses.addAll(under(at(new Address.OfPart(entity, key), inner), key)));
        } else if (part.component().isEmpty()) {
            uses.addAll(inScript(entity, fields, "className"));
        } else {
            fields.forEach((name, inner) -> uses.addAll(under(inPart(entity, part, name, inner), name)));
        }
        return uses;
    }

    private List<Use> inPart(String entity, Address.OfPart part, String name, Value value) {
        ComponentType<?> type = part.component().orElse(null);
        if (type == null) {
            return inScriptField(entity, part.part().replaceFirst("#.*", ""), name, value);
        }
        if (type == Components.SCRIPTS) {
            return inEach(value, entry -> inScript(entity, entry, "className"));
        }
        if (type == Components.BASES || type == Components.CHANGED_FILES) {
            return value instanceof Fields byFile ? inCopies(byFile) : List.of();
        }
        return type == Components.UNKNOWN ? List.of() : inComponentField(entity, type, name, value);
    }

    /**
     * The uses in copies of prefabs and tilesets, by their files. A key comes after what is under it, so that replacing
     * them in order never changes a later one's steps.
     */
    private List<Use> inCopies(Fields byFile) {
        List<Use> uses = new ArrayList<>();
        byFile.forEach((file, content) -> {
            uses.addAll(under(
                    content instanceof Fields record
                            ? RecordFile.of(file).orElse(RecordFile.TILESET).usesIn(record)
                            : inEntities(content, Components.BASES.key()),
                    file));
            if (!file.isEmpty()) {
                Link key = new Link(List.of(file), Link.Kind.KEY, PREFAB_FILE, file);
                uses.add(new Use("", Components.BASES.key(), false, key));
            }
        });
        return uses;
    }

    private List<Use> inEntities(Value list, String idPrefix) {
        return inEach(list, entity -> {
            String id = idPrefix + text(entity, "id");
            List<Use> uses = new ArrayList<>();
            entity.forEach((key, value) -> uses.addAll(under(inEntity(id, key, value), key)));
            return uses;
        });
    }

    private List<Use> inEntity(String id, String key, Value value) {
        if (key.equals(SCRIPTS)) {
            return inEach(value, entry -> inScript(id, entry, "class"));
        }
        if (Components.INFO.description().field(key).isPresent()) {
            return inComponentField(id, Components.INFO, key, value);
        }
        boolean known = ComponentRegistry.named(key)
                .filter(type -> type.isAddable() || type == Components.PREFAB)
                .isPresent();
        return known ? at(new Address.OfPart(id, key), value) : List.of();
    }

    private static List<Use> inComponentField(String entity, ComponentType<?> type, String name, Value value) {
        FieldType field = type.description().field(name).orElse(null);
        if (field == null || value instanceof Value.Num) {
            return List.of();
        }
        return uses(entity, type == Components.INFO ? name : type.key() + "." + name, false, field, value);
    }

    private List<Use> inScript(String entity, Fields entry, String classKey) {
        List<Use> uses = new ArrayList<>();
        String className = text(entry, classKey);
        entry.fields(FIELDS)
                .forEach((name, value) ->
                        uses.addAll(under(inScriptField(entity, className, name, value), FIELDS, name)));
        return uses;
    }

    private List<Use> inScriptField(String entity, String className, String name, Value value) {
        FieldType field = classes.find(className)
                .flatMap(type -> type.field(name))
                .map(ScriptField::type)
                .orElse(UNTYPED);
        return uses(entity, className.substring(className.lastIndexOf('.') + 1) + "." + name, true, field, value);
    }

    private static List<Use> uses(String entity, String label, boolean ofScript, FieldType field, Value value) {
        List<Use> uses = new ArrayList<>(0);
        for (Link link : Link.in(field, value)) {
            Use use = new Use(entity, label, ofScript, link);
            if (link.kind() == Link.Kind.ENTITY || link.hint().names() != Hint.Name.NONE || use.mayNameFile()) {
                uses.add(use);
            }
        }
        return uses;
    }

    /** The uses in each object of a list. */
    static List<Use> inEach(Value list, Function<Fields, List<Use>> find) {
        List<Use> uses = new ArrayList<>();
        List<Value> items = list instanceof Value.Items all ? all.items() : List.of();
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Fields item) {
                uses.addAll(under(find.apply(item), String.valueOf(i)));
            }
        }
        return uses;
    }

    static List<Use> under(List<Use> uses, String... steps) {
        return uses.isEmpty()
                ? uses
                : uses.stream().map(use -> use.under(steps)).toList();
    }

    static String text(Fields fields, String key) {
        return fields.get(key) instanceof Value.Str text ? text.value() : "";
    }
}
