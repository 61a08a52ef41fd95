package dev.fermata.editor.panel.assets;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.ProjectFiles;
import dev.fermata.runtime.assets.AssetPaths;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.links.UseSearch;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What is done to the project's files from the tree, and what the user must know before. */
final class AssetFilesModel {
    private final OpenProject project;
    private final AssetIndex index;
    private final AssetsModel tree;
    private final ProjectFiles files;
    private final BackgroundTasks tasks;
    private final AssetPaths paths;

    AssetFilesModel(
            OpenProject project, AssetIndex index, AssetsModel tree, ProjectFiles files, BackgroundTasks tasks) {
        this.project = project;
        this.index = index;
        this.tree = tree;
        this.files = files;
        this.tasks = tasks;
        paths = new AssetPaths(project.folder());
    }

    AssetPaths paths() {
        return paths;
    }

    void createFolder(String name) {
        tree.show(List.of(files.edits().createFolder(tree.currentFolder(), name)));
    }

    void duplicate() {
        tree.show(files.edits().duplicate(tree.selectedPaths()));
    }

    void delete(List<String> chosen) {
        files.edits().delete(chosen);
    }

    void move(Relocation relocation, boolean updateScripts) {
        files.moves().move(relocation, updateScripts);
        tree.show(relocation.moves().keySet());
    }

    /** The string literals in scripts that name the files, or something in the folders. */
    List<Message> literalsNaming(List<String> chosen) {
        return files.moves().literalsNaming(Relocation.unmoved(chosen));
    }

    /** Whether there are recordings that a move can't renew, because that would run scripts which aren't trusted. */
    boolean needsTrust() {
        return !project.scripts().isTrusted() && has(Asset.Kind.RECORDING) && has(Asset.Kind.SCRIPT);
    }

    /** Searches in the background. Open scenes count as they are now, saved or not. */
    void findUses(List<String> chosen, Consumer<List<Message>> then) {
        Map<Path, Snapshot> open = new HashMap<>();
        project.openScenes()
                .forEach(
                        scene -> open.put(scene.file(), scene.editable().world().snapshot()));
        ProjectLinks links = project.links();
        tasks.start("Finding uses", () -> new UseSearch(links, open).find(chosen), then);
    }

    /** Like {@link #findUses}, without those inside the files, which would go with them. */
    void findUsesElsewhere(List<String> chosen, Consumer<List<Message>> then) {
        chosen.forEach(paths::checkChangeable);
        Relocation gone = Relocation.unmoved(chosen);
        findUses(
                chosen,
                uses -> then.accept(uses.stream()
                        .filter(use -> gone.find(project.folder().relative(requireNonNull(use.file())))
                                .isEmpty())
                        .toList()));
    }

    private boolean has(Asset.Kind kind) {
        return index.all().stream().anyMatch(asset -> asset.kind() == kind);
    }
}
