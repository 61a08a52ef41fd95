package dev.fermata.editor.panel.world;

import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.viewport.Scrolling;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.world.Components;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Adds the world view, the neighbours in the viewport, and doors. The window installs this itself, since it covers the viewport. */
public final class WorldFeature {
    private final FeatureContext context;
    private final LevelPreviews previews;
    private final WorldModel model;
    private final NeighborsModel neighbors;
    private final WorldCanvas canvas;
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private final BooleanProperty showsNeighbors;

    /** Create it before the viewport, whose toolbar lists the overlays. */
    public WorldFeature(FeatureContext context, LevelPreviews previews) {
        this.context = context;
        this.previews = previews;
        OpenProject project = context.project();
        model = new WorldModel(project.worldFile(), previews, context.world());
        neighbors = new NeighborsModel(
                project.worldFile(), previews.sources(), project.services().background());
        canvas = new WorldCanvas(model, context.settings(), this::ownScene, context.actions(), context.reporter());
        showsNeighbors = context.settings().flag("showNeighbors", true);
        Scrolling.install(canvas, context.desktop().system(), context.settings().scrollPans()::get, canvas::changeView);
        bindWorldActions();
        DoorModel doors = new DoorModel(
                context.document(), context.world(), previews.sources(), context.assets(), context.placer());
        context.actions()
                .bind(
                        WorldActions.CREATE_DOOR,
                        () -> WorldForms.door(
                                context.dialogs(),
                                doors,
                                new Snapper(context.view(), context.drawings(), List.of())
                                        .insertionOf(DoorModel.LOOK)));
        UnsavedLevels unsaved =
                new UnsavedLevels(context.world(), context.documents(), project.folder(), context.reporter());
        context.updates().add(unsaved::check).on(context.world().changed());
        showNeighbors();
    }

    /**
     * Returns what shows either the viewport's pane or the world.
     *
     * @param isPainting whether a double click in the viewport belongs to a brush
     */
    public Region around(Region viewportPane, Node viewport, BooleanSupplier isPainting) {
        Updates updates = context.updates();
        WorldPane pane = new WorldPane(model, canvas, context.actions());
        pane.visibleProperty().bind(showing);
        viewportPane.visibleProperty().bind(showing.not());
        showing.subscribe((before, now) -> {
            if (now) {
                model.show(ownScene());
                canvas.frameAll();
            }
            inFrontOf(viewport).requestFocus();
        });
        updates.add(whileShowing(model::refresh))
                .on(context.project().worldFile().changed(), context.assets().changed(), previews.changed())
                .on(context.drawings().assetsChanged(), context.world().changed());
        updates.add(whileShowing(pane::refresh))
                .on(model.changed(), context.settings().changed());
        updates.eachPulse(now -> {
            if (isRunning() || !context.documents().isActive(context.document())) {
                showing.set(false);
            }
            if (showing.get()) {
                model.pulse();
            }
        });
        viewport.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.getClickCount() == 2
                    && event.getButton() == MouseButton.PRIMARY
                    && neighborsShow()
                    && !isPainting.getAsBoolean()
                    && context.selection().ids().isEmpty()) {
                neighbors
                        .at(context.view().transform().toWorld(new Vec2(event.getX(), event.getY())))
                        .ifPresent(neighbor -> open(neighbor.scene()));
            }
        });
        StackPane both = new StackPane(viewportPane, cornerButton(), pane);
        both.setMinSize(0, 0);
        return both;
    }

    /** The world's canvas while that covers the viewport, and otherwise the viewport. */
    public Node inFrontOf(Node viewport) {
        return showing.get() ? canvas : viewport;
    }

    /** A project of one level has no use for it. */
    private Button cornerButton() {
        Button button = Widgets.styled(context.actions().button(WorldActions.SHOW), "world-button");
        StackPane.setAlignment(button, Pos.BOTTOM_LEFT);
        StackPane.setMargin(button, new Insets(10));
        context.updates()
                .add(() -> button.setVisible(previews.sources().scenes().size() > 1 && !isRunning() && !showing.get()))
                .on(context.assets().changed())
                .on(context.playMode().loop().stateChanged())
                .on(showing);
        return button;
    }

    private void bindWorldActions() {
        Actions actions = context.actions();
        context.updates().listen(context.navigation().showWorld, () -> showing.set(!isRunning()));
        actions.bind(WorldActions.SHOW, () -> {
                    context.dialogs().commitTyping();
                    showing.set(!showing.get());
                })
                .checkedWhen(showing::get)
                .enabledWhen(() -> !isRunning());
        BooleanSupplier hasSelection = () -> showing.get() && !model.selection().isEmpty();
        actions.bind(WorldActions.OPEN, () -> open(model.selection().get(0).scene()))
                .enabledWhen(() -> hasSelection.getAsBoolean()
                        && model.exists(model.selection().get(0).scene()));
        actions.bind(WorldActions.NEXT, model::selectNext).enabledWhen(showing::get);
        actions.bind(WorldActions.FIT, model::fitToContent).enabledWhen(hasSelection);
        actions.bind(WorldActions.MOVE, () -> WorldForms.moveToWorld(context.dialogs(), model, canvas::frameAll))
                .enabledWhen(hasSelection);
        actions.bind(WorldActions.REMOVE, model::remove).enabledWhen(() -> showing.get() && model.canRemove());
        actions.bind(WorldActions.FRAME, canvas::frameAll).enabledWhen(showing::get);
    }

    private void showNeighbors() {
        context.actions().bindSwitch(WorldActions.SHOW_NEIGHBORS, showsNeighbors);
        DocumentView view = context.view();
        // A builder of its own keeps the neighbours' pages from pushing the level's out of the cache.
        DrawListBuilder builder = context.project().assets().newDrawListBuilder();
        view.layers().add(new NeighborLayer(neighbors, builder, context.drawings(), view, this::neighborsShow));
        context.updates().listen(neighbors.changed(), view.layers().changed::emit);
        context.updates().eachPulse(now -> {
            if (neighborsShow() && context.documents().isActive(context.document())) {
                String loaded = context.world()
                        .editable()
                        .world()
                        .global(Components.LOADED)
                        .file();
                neighbors.update(loaded.isEmpty() ? ownScene() : loaded);
            }
        });
    }

    private void open(String scene) {
        showing.set(false);
        context.navigation().open.emit(context.project().folder().resolve(scene));
    }

    private boolean neighborsShow() {
        return showsNeighbors.get() && !isRunning();
    }

    private boolean isRunning() {
        return context.playMode().loop().state().mode() == LoopState.Mode.PLAYING;
    }

    private String ownScene() {
        return context.project().folder().relative(context.document().file());
    }

    private Runnable whileShowing(Runnable work) {
        return () -> {
            if (showing.get()) {
                work.run();
            }
        };
    }
}
