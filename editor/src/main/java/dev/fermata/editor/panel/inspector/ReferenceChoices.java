package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Hint;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.EntityLink;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.text.Fonts;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The entities and files that a field can refer to, and their names. */
record ReferenceChoices(
        ActiveWorld world,
        Project project,
        AssetIndex assets,
        Images images,
        Fonts fonts,
        AssetImporter importer,
        Reporter reporter) {
    private static final String NONE = "None";

    boolean fits(ReferenceType type, EntityNode entity) {
        return EntityLink.fits(world.schema(), type, entity);
    }

    static boolean fits(Hint.Asset kind, Asset asset) {
        return kind == Hint.Asset.FILE || asset.kind().name().equals(kind.name());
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

    List<MenuEntry> files(Hint.Asset kind, ValueBinding binding) {
        List<MenuEntry> entries =
                new ArrayList<>(List.of(new MenuEntry(emptyName(kind), () -> binding.set(Value.of("")))));
        Stream<String> paths = kind == Hint.Asset.FILE
                ? Folders.files(project.root()).stream().map(project::relative)
                : assets.all().stream()
                        .filter(asset -> fits(kind, asset) && !asset.isCell())
                        .map(Asset::path);
        paths.forEach(path -> entries.add(new MenuEntry(path, () -> binding.set(Value.of(path)))));
        if (kind == Hint.Asset.IMAGE || kind == Hint.Asset.FONT) {
            entries.add(new MenuEntry("From a file…", () -> reporter.attempt(() -> importInto(binding, kind))));
        }
        return entries;
    }

    /** Gives the file's name without its folder. */
    String fileName(Hint.Asset kind, Value value) {
        if (!(value instanceof Value.Str path) || path.value().isEmpty()) {
            return emptyName(kind);
        }
        boolean missing = (kind == Hint.Asset.IMAGE
                        && images.problem(path.value()).isPresent())
                || (kind == Hint.Asset.FONT && fonts.problem(path.value()).isPresent());
        return (missing ? "Missing: " : "")
                + path.value().substring(path.value().lastIndexOf('/') + 1);
    }

    private void importInto(ValueBinding binding, Hint.Asset kind) {
        List<Asset> chosen = kind == Hint.Asset.FONT ? importer.chooseFont() : importer.chooseImages(false);
        chosen.forEach(asset -> binding.set(Value.of(asset.path())));
    }

    private static String emptyName(Hint.Asset kind) {
        return kind == Hint.Asset.FONT ? "Default" : NONE;
    }
}
