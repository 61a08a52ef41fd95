package dev.fermata.editor.file;

import dev.fermata.editor.model.Settings;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.MenuItem;

/** Opens a file, a project, a recent scene or a sample. */
record OpenCommands(
        Document document, Desktop desktop, Settings settings, SampleProjects samples, Consumer<Path> open) {
    void bind(Actions actions) {
        Path root = document.project().folder().root();
        actions.bind(
                FileActions.OPEN,
                () -> desktop.chooseFiles("Open a scene, a prefab, a tileset or a recording", root, false, "*.json")
                        .forEach(open));
        actions.bind(
                FileActions.OPEN_FOLDER,
                () -> desktop.chooseFolder("Open a project", root).ifPresent(open));
        samples.names().forEach(name -> bindSample(actions, name));
    }

    List<MenuItem> recentItems() {
        return settings.recent().stream()
                .filter(scene -> !scene.equals(document.file()) && Files.exists(scene))
                .map(scene -> Widgets.item(Folders.name(scene) + "   " + scene.getParent(), () -> open.accept(scene)))
                .toList();
    }

    /** The palette needs the whole label, and the Samples menu only the name. */
    private void bindSample(Actions actions, String name) {
        String title = Texts.sentenceCase(name);
        ActionId id = ActionId.named("sample-" + name, "Open the sample " + title)
                .in(MenuGroup.SAMPLES, 10)
                .build();
        actions.bind(id, () -> open.accept(samples.scene(name))).labelledBy(() -> title);
    }
}
