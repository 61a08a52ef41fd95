package dev.fermata.editor.panel.world;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Gives the project's levels as they are now: an open one with its unsaved edits, and any other from its file. */
public final class LevelSources {
    /**
     * One state of a level.
     *
     * @param version equal for as long as the level looks the same
     * @param load call it on the project's thread; what it returns may run on any, and throws {@link BadInput}
     */
    record Source(Object version, Supplier<Supplier<EditableWorld>> load) {}

    private final OpenProject project;
    private final OpenDocuments documents;
    private final AssetIndex assets;
    private Map<String, FileStamp> scenes = Map.of();
    private List<FileStamp> prefabs = List.of();

    /** Counts the changes of what levels are made of. */
    private long revision;

    public LevelSources(OpenProject project, OpenDocuments documents, AssetIndex assets) {
        this.project = project;
        this.documents = documents;
        this.assets = assets;
        assets.changed().connect(this::list);
        project.assets().images().changed().connect(() -> revision++);
        project.assets().fonts().changed().connect(() -> revision++);
        project.assets().tilesets().changed().connect(() -> revision++);
        list();
    }

    /** The paths of the project's scenes, sorted. */
    Set<String> scenes() {
        return scenes.keySet();
    }

    long revision() {
        return revision;
    }

    Source of(String scene) {
        ScriptClasses classes = project.scripts().classes();
        Optional<World> open = scenes.containsKey(scene)
                ? documents
                        .find(project.folder().resolveExactly(scene))
                        .map(document -> document.editable().world())
                : Optional.empty();
        Object content = open.<Object>map(
                        world -> List.of(world, world.journal().changeCount()))
                .orElseGet(() -> scenes.getOrDefault(scene, FileStamp.MISSING));
        return new Source(List.of(content, revision, classes), () -> {
            Optional<Snapshot> unsaved = open.map(World::snapshot);
            return () -> withoutScreenSpace(unsaved.map(EditableWorld::of)
                    .orElseGet(
                            () -> ParsedScene.readUpdated(project.folder().resolveExactly(scene), classes, note -> {})
                                    .editable()));
        });
    }

    /** A score or a menu is no part of a level's ground. */
    private static EditableWorld withoutScreenSpace(EditableWorld level) {
        World world = level.world();
        for (EntityNode pinned : world.with(ViewFeature.SCREEN_SPACE)) {
            world.set(pinned, Components.INFO, pinned.info().withVisible(false));
        }
        return level;
    }

    private void list() {
        List<String> nested = assets.files().stream()
                .filter(file -> file.endsWith("/" + Project.FILE))
                .map(file -> file.substring(0, file.length() - Project.FILE.length()))
                .toList();
        Map<String, FileStamp> found = new TreeMap<>();
        assets.all().stream()
                .filter(asset ->
                        asset.kind() == Asset.Kind.SCENE && nested.stream().noneMatch(asset.path()::startsWith))
                .forEach(asset -> found.put(asset.path(), asset.stamp()));
        scenes = found;
        List<FileStamp> stamps = assets.all().stream()
                .filter(asset -> asset.kind() == Asset.Kind.PREFAB)
                .map(Asset::stamp)
                .toList();
        revision += stamps.equals(prefabs) ? 0 : 1;
        prefabs = stamps;
    }
}
