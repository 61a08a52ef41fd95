package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.entity.EditActions;
import dev.fermata.editor.entity.UndoCommands;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.PropertyFields;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.palette.TilePalette;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.viewport.Scrolling;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.TilesetContent;
import dev.fermata.runtime.tiles.Tileset;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** Adds what edits a tileset in a tab of its own. The window installs this itself, in place of the viewport. */
public final class TilesetFeature {
    /** The pane fills the tab, and the palette in it takes the focus. */
    public record Installed(Region pane, Node palette) {}

    private TilesetFeature() {}

    public static Installed install(FeatureContext context, PropertyFields propertyFields) {
        Actions actions = context.actions();
        Updates updates = context.updates();
        Reporter reporter = context.reporter();
        OpenProject project = context.project();
        Images images = project.assets().images();
        FxImages fxImages = context.drawings().images();
        TilesetModel model = new TilesetModel(context.document(), context.world(), updates);
        TilesetEdits edits =
                new TilesetEdits(project.folder(), project.assets().tilesets(), context.assets(), context.world());

        BooleanSupplier anyChosen = () -> model.chosenArea().isPresent();
        new UndoCommands(context.world(), reporter).bind(actions);
        actions.bind(EditActions.COPY, () -> Widgets.copyText(model.copy())).enabledWhen(anyChosen);
        actions.bind(
                        EditActions.PASTE,
                        () -> model.paste(
                                Objects.requireNonNullElse(
                                        Clipboard.getSystemClipboard().getString(), ""),
                                file -> asEdited(context, file)))
                .enabledWhen(anyChosen);
        actions.bind(
                EditActions.SELECT_ALL,
                () -> model.choose(model.layout().orElseThrow().all()));
        actions.bind(TilesetActions.MAKE_TERRAIN, () -> TilesetForms.makeTerrain(model, edits, context.dialogs()))
                .enabledWhen(anyChosen);

        updates.listen(context.navigation().showTiles, asset -> {
            if (asset.kind() != Asset.Kind.TILESET) {
                throw new BadInput("a new tileset is made in the tab of a scene");
            }
            context.navigation().open.emit(project.folder().resolve(asset.path()));
        });

        TilePalette palette = new TilePalette(model, images, fxImages, reporter, updates);
        palette.setId("tileset-palette");
        // Typing in the form is committed while its tiles are still the chosen ones.
        palette.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> palette.requestFocus());
        Scrolling.install(
                palette, context.desktop().system(), context.settings().scrollPans()::get, palette::changeView);
        Runnable locateImage = () -> reporter.attempt(() -> context.importer()
                .chooseImages(false)
                .forEach(image -> edits.replaceImage(
                        model.layout().orElseThrow(), model.missingImage().orElseThrow(), image.path())));
        context.panels()
                .add(
                        DockPlace.RIGHT,
                        "Inspector",
                        new TileInspector(
                                model,
                                sprite -> fxImages.of(images.pixels(sprite)),
                                propertyFields,
                                reporter,
                                updates));
        return new Installed(
                new TilesetPane(model, palette, context.notices(), locateImage, actions, updates), palette);
    }

    /** A tileset with the unsaved changes of its tab, if it has one. */
    private static Optional<Tileset> asEdited(FeatureContext context, String file) {
        return context.documents()
                .find(context.project().folder().resolve(file))
                .filter(Document::isTileset)
                .map(open -> TilesetContent.in(open.editable().world().root()))
                .or(() -> context.project().assets().tilesets().get(file));
    }
}
