package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Cell;
import dev.fermata.editor.palette.PaletteModel;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.TilesetContent;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.BadValue;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The tileset of a document, with its unsaved changes, and the tiles of it that are chosen. */
final class TilesetModel implements PaletteModel {
    private final Document document;
    private final ActiveWorld world;
    private final Images images;
    private final Trigger changed = new Trigger();
    private final Trigger formOutdated = new Trigger();
    private TilesetLayout layout;

    /** The tileset as the drag that is under way has changed it. */
    private Optional<TilesetLayout> draft = Optional.empty();

    private List<Integer> chosen;

    TilesetModel(Document document, ActiveWorld world, Updates updates) {
        this.document = document;
        this.world = world;
        images = document.project().assets().images();
        layout = read();
        chosen = layout.ids().stream().limit(1).toList();
        updates.add(this::follow).on(world.changed(), document.saveStateChanged());
        updates.add(this::reload).on(images.changed());
    }

    @Override
    public Trigger changed() {
        return changed;
    }

    /** Emitted when the inspector's controls must be made anew, which is after any change but one by {@link #enter}. */
    Trigger formOutdated() {
        return formOutdated;
    }

    @Override
    public Optional<TilesetLayout> layout() {
        return Optional.of(sheet());
    }

    /** The tileset as it shows, with the changes of a drag that is under way. */
    TilesetLayout sheet() {
        return draft.orElse(layout);
    }

    Tileset tileset() {
        return sheet().tileset();
    }

    Images images() {
        return images;
    }

    /** The ids of the chosen tiles, row by row. */
    List<Integer> chosen() {
        return chosen;
    }

    /** The first of the chosen tiles. */
    Optional<TileInfo> current() {
        return chosen.stream().findFirst().map(tileset()::info);
    }

    @Override
    public Optional<Area> chosenArea() {
        return layout.around(chosen);
    }

    @Override
    public Set<Cell> chosenCells() {
        return chosen.stream().flatMap(id -> layout.cellOf(id).stream()).collect(Collectors.toSet());
    }

    @Override
    public void choose(Area block) {
        choose(layout.idsIn(block));
    }

    @Override
    public void toggle(Area block) {
        choose(toggled(block).stream()
                .flatMap(cell -> layout.idAt(cell).stream())
                .toList());
    }

    void choose(Collection<Integer> ids) {
        chosen = ids.stream()
                .filter(id -> layout.cellOf(id).isPresent())
                .sorted()
                .toList();
        showAnew();
    }

    /** Shows a change, in place of the last that was shown. {@link #commit} makes it, and {@link #cancel} drops it. */
    void preview(UnaryOperator<Tileset> change) {
        draft = Optional.of(new TilesetLayout(layout.file(), change.apply(layout.tileset()), layout.ids()));
        changed.emit();
    }

    void commit(String label) {
        Tileset next = tileset();
        cancel();
        change(label, unused -> next);
    }

    void cancel() {
        draft = Optional.empty();
        changed.emit();
    }

    /** Makes one step of undo, or throws {@link BadInput}. */
    void change(String label, UnaryOperator<Tileset> change) {
        enter(label, change);
        formOutdated.emit();
    }

    /** Like {@link #change}, for a field that already shows the result, so that the inspector stays as it is. */
    void enter(String label, UnaryOperator<Tileset> change) {
        try {
            world.fileEdits().changeTileset(label, layout.file(), change.apply(layout.tileset()));
        } catch (IllegalArgumentException | BadValue refused) {
            formOutdated.emit();
            throw new BadInput("this doesn't fit: " + refused.getMessage());
        }
        layout = read();
        changed.emit();
    }

    /** Call this when a tool's own settings have changed. */
    void showAnew() {
        changed.emit();
        formOutdated.emit();
    }

    /** The chosen tiles, for the brush. */
    Stamp stamp() {
        return layout.stamp(
                chosen.stream().flatMap(id -> layout.cellOf(id).stream()).toList());
    }

    Optional<String> missingImage() {
        return layout.missingImage(images);
    }

    /** Says what is wrong with an image, or else what the tileset holds. */
    String summary() {
        Tileset tileset = layout.tileset();
        return missingImage()
                .flatMap(image -> images.problem(image).map(why -> image + " " + why))
                .orElse(Texts.count(layout.ids().size(), "tile", "tiles") + " of " + tileset.tileWidth() + " × "
                        + tileset.tileHeight() + " px");
    }

    private void follow() {
        if (!read().equals(layout)) {
            reload();
        }
    }

    private void reload() {
        layout = read();
        draft = Optional.empty();
        choose(chosen);
    }

    private TilesetLayout read() {
        return TilesetLayout.of(
                images,
                document.project().folder().relative(document.file()),
                TilesetContent.in(document.editable().world().root()));
    }
}
