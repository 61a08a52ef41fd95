package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.entity.EditActions;
import dev.fermata.editor.entity.UndoCommands;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.file.DocumentSaver;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.PropertyFields;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.palette.PaletteFeature;
import dev.fermata.editor.palette.TilePalette;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.editor.viewport.Scrolling;
import dev.fermata.editor.viewport.ViewActions;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.TilesetContent;
import dev.fermata.runtime.tiles.Tileset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** Adds what edits a tileset in a tab of its own. The window installs this itself, in place of the viewport. */
public final class TilesetFeature {
    /** The pane fills the tab, and the palette in it takes the focus. */
    public record Installed(Region pane, Node palette) {}

    private static final double ZOOM_STEP = 1.5;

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

        TilesetClipboard clipboard = new TilesetClipboard(model);
        BooleanSupplier anyChosen = () -> model.chosenArea().isPresent();
        new UndoCommands(context.world(), reporter).bind(actions);
        actions.bind(EditActions.COPY, () -> Widgets.copyText(clipboard.copy())).enabledWhen(anyChosen);
        actions.bind(
                        EditActions.PASTE,
                        () -> clipboard.paste(
                                Objects.requireNonNullElse(
                                        Clipboard.getSystemClipboard().getString(), ""),
                                file -> asEdited(context, file)))
                .enabledWhen(anyChosen);
        actions.bind(
                EditActions.SELECT_ALL,
                () -> model.choose(model.layout().orElseThrow().all()));

        TerrainSetsModel terrains = new TerrainSetsModel(model);
        TileControls controls = new TileControls(model, fxImages, propertyFields, reporter);
        TerrainMode terrainMode = new TerrainMode(controls, terrains);
        ObjectProperty<TilesetMode> mode = bindModes(
                context,
                List.of(
                        new SelectMode(controls),
                        new CollisionMode(controls),
                        new PolygonMode(controls),
                        terrainMode,
                        new ProbabilityMode(controls),
                        new PropertyMode(controls),
                        new AnimationMode(controls, updates)));
        Brush brush = context.brush();
        actions.bind(TilesetActions.MAKE_TERRAIN, () -> {
            TerrainMaker.Made made = new TerrainMaker(model.sheet(), images).make(model.chosenArea());
            model.change("Make a terrain", unused -> made.terrain().tileset());
            terrains.use(terrains.sets().indexOf(made.terrain().set()), 1);
            actions.get(terrainMode.action()).run();
            brush.hold(made.terrain());
            brush.offer();
            reporter.report(made.report());
        });
        actions.bind(
                TilesetActions.SAVE_AND_PAINT,
                () -> new DocumentSaver(context.document(), context.dialogs(), reporter).save(() -> {
                    terrains.terrain()
                            .filter(terrain -> mode.get() == terrainMode)
                            .ifPresentOrElse(brush::hold, () -> brush.hold(model.stamp()));
                    brush.offer();
                    showLastScene(context);
                }));
        followBrush(context, model);
        addOverview(context, model, mode);
        followTerrain(context, model, terrains, () -> mode.set(terrainMode));

        updates.listen(context.navigation().showTiles, asset -> {
            if (asset.kind() != Asset.Kind.TILESET) {
                throw new BadInput("a new tileset is made in the tab of a scene");
            }
            context.navigation().open.emit(project.folder().resolve(asset.path()));
        });

        TilesetCanvas palette = new TilesetCanvas(model, mode, fxImages, reporter, updates);
        actions.bind(ViewActions.ZOOM_IN, () -> palette.zoomBy(ZOOM_STEP));
        actions.bind(ViewActions.ZOOM_OUT, () -> palette.zoomBy(1 / ZOOM_STEP));
        actions.bind(ViewActions.FRAME, palette::resetView);
        Scrolling.install(
                palette, context.desktop().system(), context.settings().scrollPans()::get, palette::changeView);
        Runnable locateImage = () -> reporter.attempt(
                () -> edits.locateImage(model.sheet(), model.missingImage().orElseThrow(), context.importer()));
        context.panels().add(DockPlace.RIGHT, "Inspector", new TileInspector(model, mode, updates));
        return new Installed(
                new TilesetPane(model, palette, context.notices(), locateImage, actions, updates), palette);
    }

    /** The first mode is the one that the tab starts in. */
    private static ObjectProperty<TilesetMode> bindModes(FeatureContext context, List<TilesetMode> modes) {
        ObjectProperty<TilesetMode> chosen = new SimpleObjectProperty<>(modes.get(0));
        for (TilesetMode mode : modes) {
            context.actions()
                    .bind(mode.action(), () -> {
                        context.dialogs().commitTyping();
                        chosen.get().tool().cancel();
                        chosen.set(mode);
                    })
                    .checkedWhen(() -> chosen.get() == mode);
        }
        return chosen;
    }

    /** The tiles that the user takes up in a scene are the chosen ones here too. */
    private static void followBrush(FeatureContext context, TilesetModel model) {
        context.updates()
                .add(() -> Optional.of(model.sheet().idsIn(context.brush().stamp()))
                        .filter(ids -> !ids.isEmpty())
                        .ifPresent(model::choose))
                .on(context.brush().changed());
    }

    /** A terrain that the user takes up in a scene is the one to edit here, once the tab has read it from the file. */
    private static void followTerrain(
            FeatureContext context, TilesetModel model, TerrainSetsModel terrains, Runnable show) {
        AtomicReference<String> followed = new AtomicReference<>("");
        context.updates()
                .add(() -> context.brush()
                        .terrain()
                        .filter(held -> terrains.sets().contains(held.set())
                                && !held.name().equals(followed.get()))
                        .ifPresent(held -> {
                            followed.set(held.name());
                            terrains.use(terrains.sets().indexOf(held.set()), held.mark());
                            show.run();
                        }))
                .on(context.brush().changed(), model.formOutdated());
    }

    /** A small palette, from which to choose the next tile while the sheet is zoomed in on one. */
    private static void addOverview(FeatureContext context, TilesetModel model, ObservableValue<TilesetMode> mode) {
        TilePalette overview = PaletteFeature.create(context, model);
        overview.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            context.dialogs().commitTyping();
            mode.getValue().tool().cancel();
        });
        Panel panel = context.panels().add(DockPlace.LEFT_BOTTOM, "Tiles", overview);
        mode.subscribe((before, after) -> {
            if (after.worksInsideTile()) {
                panel.select();
            }
        });
    }

    private static void showLastScene(FeatureContext context) {
        context.navigation()
                .open
                .emit(context.documents().all().stream()
                        .filter(document -> !document.isTileset())
                        .findFirst()
                        .orElseThrow(() -> new BadInput("the tileset is saved; open a scene to paint in"))
                        .file());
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
