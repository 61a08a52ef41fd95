package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The entities and files that a field can refer to, and their names. */
record ReferenceChoices(
        ActiveWorld world, AssetIndex assets, Images images, AssetImporter importer, Reporter reporter) {
    private static final String NONE = "None";

    /** For a field that holds a script, only the entities that have a script of its class fit. */
    boolean fits(ReferenceType type, EntityNode entity) {
        return type.takesAnyEntity()
                || entity.scripts().entries().stream()
                        .flatMap(entry -> world.schema().script(entity, entry.key()).stream())
                        .anyMatch(script -> script.isA(type.type()));
    }

    List<MenuEntry> entities(ReferenceType type, ValueBinding binding) {
        Stream<Value> references = world.editable().world().root().subtree().stream()
                .filter(entity -> !entity.isRoot() && fits(type, entity))
                .map(entity -> new Value.Ref(entity.id()));
        return Stream.concat(Stream.of(Value.NONE), references)
                .map(value -> new MenuEntry(entityName(value), () -> binding.set(value)))
                .toList();
    }

    /** Gives the entity's name after its parent's. */
    String entityName(Value value) {
        if (!((value instanceof Fields fields ? fields.get("entity") : value) instanceof Value.Ref reference)) {
            return NONE;
        }
        EntityNode entity = world.editable().world().find(reference.id());
        if (entity == null) {
            return "Missing: @" + reference.id();
        }
        EntityNode parent = entity.parent();
        return (parent == null || parent.isRoot() ? "" : parent.label() + "/") + entity.label();
    }

    List<MenuEntry> files(Asset.Kind kind, ValueBinding binding) {
        List<MenuEntry> entries = new ArrayList<>(List.of(new MenuEntry(NONE, () -> binding.set(Value.of("")))));
        assets.all().stream()
                .filter(asset -> asset.kind() == kind && !asset.isCell())
                .forEach(asset -> entries.add(new MenuEntry(asset.path(), () -> binding.set(Value.of(asset.path())))));
        if (kind == Asset.Kind.IMAGE) {
            entries.add(new MenuEntry(
                    "From a file…",
                    () -> reporter.attempt(
                            () -> importer.chooseImages(false).forEach(image -> binding.set(Value.of(image.path()))))));
        }
        return entries;
    }

    /** Gives the file's name without its folder. */
    String fileName(Asset.Kind kind, Value value) {
        if (!(value instanceof Value.Str path) || path.value().isEmpty()) {
            return NONE;
        }
        boolean missing =
                kind == Asset.Kind.IMAGE && images.problem(path.value()).isPresent();
        return (missing ? "Missing: " : "")
                + path.value().substring(path.value().lastIndexOf('/') + 1);
    }
}
