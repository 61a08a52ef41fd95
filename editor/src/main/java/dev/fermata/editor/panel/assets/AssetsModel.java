package dev.fermata.editor.panel.assets;

import dev.fermata.editor.model.AssetFilter;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.links.Relocation;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The rows of the project's tree, and which of them are selected. */
final class AssetsModel {
    private final AssetIndex assets;
    private final AssetFilter filter;
    private final AssetCommands commands;
    private final Reporter reporter;
    private final Trigger changed = new Trigger();
    private List<AssetRow> rows = List.of();
    private List<AssetRow> selection = List.of();

    /** The keys of the selected rows. One that has just been made is selected before it is listed. */
    private Set<String> selected = Set.of();

    AssetsModel(AssetIndex assets, AssetCommands commands, Reporter reporter, Updates updates) {
        this.assets = assets;
        this.commands = commands;
        this.reporter = reporter;
        filter = assets.filter();
        updates.add(this::refresh).on(assets.changed(), filter.changed());
    }

    Trigger changed() {
        return changed;
    }

    AssetFilter filter() {
        return filter;
    }

    List<AssetRow> rows() {
        return rows;
    }

    List<String> folders() {
        return assets.folders();
    }

    /** Says why there are no rows. */
    String emptyText() {
        return filter.isActive() ? "Nothing matches." : "Drop images and sounds on the window, or press +.";
    }

    List<AssetRow> selection() {
        return selection;
    }

    void select(List<AssetRow> chosen) {
        selected = chosen.stream().map(AssetRow::key).collect(Collectors.toSet());
        selection = List.copyOf(chosen);
        if (chosen.size() == 1) {
            chosen.get(0).asset().ifPresent(commands.navigation().assetSelected::emit);
        }
    }

    /** The selected files and folders. A cell is no file, so it doesn't count. */
    List<String> selectedPaths() {
        return selection().stream()
                .filter(row -> !row.isCell())
                .map(AssetRow::path)
                .toList();
    }

    /** Where a new folder goes. */
    String currentFolder() {
        return selection().stream().findFirst().map(AssetRow::nearestFolder).orElse("");
    }

    /** Selects files or folders, and unfolds the folders that they are in. */
    void show(Collection<String> paths) {
        selected = Set.copyOf(paths);
        paths.forEach(filter::unfoldTo);
    }

    void follow(Relocation relocation) {
        filter.follow(relocation);
        show(selected.stream().map(relocation::pathOf).toList());
    }

    void toggle(AssetRow row) {
        filter.setUnfolded(row.path(), row.folder(), !row.unfolded());
    }

    /** Unfolds the row, or else goes into it, as the right arrow does. */
    void goIn(AssetRow row) {
        if (row.foldable() && !row.unfolded()) {
            toggle(row);
        } else if (row.foldable()) {
            moveTo(rows.get(Math.min(rows.indexOf(row) + 1, rows.size() - 1)));
        }
    }

    /** Folds the row, or else goes to the one that it is in, as the left arrow does. */
    void goOut(AssetRow row) {
        if (row.foldable() && row.unfolded()) {
            toggle(row);
        } else {
            rows.subList(0, Math.max(0, rows.indexOf(row))).stream()
                    .filter(above -> above.depth() < row.depth())
                    .reduce((earlier, later) -> later)
                    .ifPresent(this::moveTo);
        }
    }

    /** The entries of the row's context menu that depend on its kind. One that is refused reports why. */
    List<MenuEntry> commandsOf(AssetRow row) {
        return commands.of(row).stream()
                .map(command -> new MenuEntry(command.label(), () -> reporter.attempt(command.action())))
                .toList();
    }

    /** Folds or unfolds a folder, or runs a file's first command, as a double click or Enter does. */
    void activate(AssetRow row) {
        if (row.folder()) {
            toggle(row);
        } else {
            commandsOf(row).get(0).action().run();
        }
    }

    private void moveTo(AssetRow row) {
        select(List.of(row));
        changed.emit();
    }

    private void refresh() {
        rows = AssetTree.rows(assets);
        selection = rows.stream().filter(row -> selected.contains(row.key())).toList();
        changed.emit();
    }
}
