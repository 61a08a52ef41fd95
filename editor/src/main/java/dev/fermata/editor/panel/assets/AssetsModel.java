package dev.fermata.editor.panel.assets;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.Trigger;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The project's assets that match a search. */
final class AssetsModel {
    private final AssetIndex assets;
    private final AssetCommands commands;
    private final Reporter reporter;
    private final StringProperty search = new SimpleStringProperty("");
    private final Trigger changed = new Trigger();

    AssetsModel(AssetIndex assets, AssetCommands commands, Reporter reporter, Updates updates) {
        this.assets = assets;
        this.commands = commands;
        this.reporter = reporter;
        updates.add(changed::emit).on(assets.changed()).on(search);
    }

    Trigger changed() {
        return changed;
    }

    /** It matches any part of an asset's path or name, in any case. */
    StringProperty search() {
        return search;
    }

    List<Asset> matches() {
        String query = search.get().strip().toLowerCase(Locale.ROOT);
        return assets.all().stream()
                .filter(asset -> (asset.path() + " " + asset.name())
                        .toLowerCase(Locale.ROOT)
                        .contains(query))
                .toList();
    }

    /** Says why there are no matches. */
    String emptyText() {
        return search.get().isBlank() ? "Drop images and sounds on the window, or press +." : "Nothing matches.";
    }

    /** The entries of the asset's context menu. One that is refused reports why. */
    List<MenuEntry> commandsOf(Asset asset) {
        return commands.of(asset).stream()
                .map(command -> new MenuEntry(command.label(), () -> reporter.attempt(command.action())))
                .toList();
    }

    /** Runs the asset's first command, as a double click or Enter does. */
    void activate(Asset asset) {
        commandsOf(asset).get(0).action().run();
    }
}
