package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Sprite;
import dev.fermata.editor.model.PropertyFields;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;

/** The form for the tiles that are chosen in a tileset's tab. Each change takes effect at once. */
final class TileInspector extends ScrollPane {
    /** The side of the tile's picture, in pixels. It fits the inspector's default width. */
    private static final double PICTURE = 250;

    private final TilesetModel model;
    private final Function<Sprite, Image> pictures;
    private final PropertyFields propertyFields;
    private final Reporter reporter;
    private Optional<TileForm> form = Optional.empty();

    TileInspector(
            TilesetModel model,
            Function<Sprite, Image> pictures,
            PropertyFields propertyFields,
            Reporter reporter,
            Updates updates) {
        this.propertyFields = propertyFields;
        this.model = model;
        this.pictures = pictures;
        this.reporter = reporter;
        setFitToWidth(true);
        setId("tile-inspector");
        updates.add(this::rebuild).on(model.formOutdated());
    }

    private void rebuild() {
        boolean hadFocus = isFocusWithin();
        // A field of the old form commits when it loses the focus, which must change nothing.
        form = Optional.empty();
        setContent(null);
        form = model.form()
                .map(tiles -> new TileForm(
                        tiles,
                        pictures.apply(tiles.tileset().sprite(tiles.first().id())),
                        PICTURE,
                        propertyFields,
                        this::enter));
        setContent(form.map(TileForm::column)
                .orElseGet(() -> Widgets.styled(Widgets.hint("Choose tiles to edit them."), "tile-form")));
        if (hadFocus) {
            requestFocus();
        }
    }

    private void enter() {
        form.ifPresent(shown -> reporter.attempt(() -> model.enter(shown::result)));
    }
}
