package dev.fermata.editor.file;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** Makes the menu items that open a recent scene or a sample. */
record OpenMenus(Document document, Settings settings, SampleProjects samples, Reporter reporter, Consumer<Path> open) {
    /** The submenu is filled whenever its parent opens. */
    Menu recentMenu() {
        Menu menu = new Menu("Open recent");
        menu.parentMenuProperty()
                .subscribe((none, parent) -> parent.setOnShowing(event -> {
                    menu.getItems().setAll(recentItems());
                    menu.setDisable(menu.getItems().isEmpty());
                }));
        return menu;
    }

    List<MenuItem> sampleItems() {
        return samples.names().stream()
                .map(name -> Widgets.item(
                        Texts.sentenceCase(name), () -> reporter.attempt(() -> open.accept(samples.scene(name)))))
                .toList();
    }

    private List<MenuItem> recentItems() {
        return settings.recent().stream()
                .filter(scene -> !scene.equals(document.file()) && Files.exists(scene))
                .map(scene -> Widgets.item(Folders.name(scene) + "   " + scene.getParent(), () -> open.accept(scene)))
                .toList();
    }
}
