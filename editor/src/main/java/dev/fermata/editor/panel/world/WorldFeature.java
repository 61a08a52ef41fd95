package dev.fermata.editor.panel.world;

import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.viewport.Scrolling;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.world.Components;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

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
        Scrolling.install(
                canvas, context.desktop().system(), context.settings().scrollPans()::get, canvas::changeView);
        bindWorldActions();
        bindDoor();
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
            (now ? canvas : viewport).requestFocus();
        });
        updates.add(whileShowing(model::refresh))
                .on(context.project().worldFile().changed(), context.assets().changed(), previews.changed())
                .on(context.drawings().assetsChanged(), context.world().changed());
        updates.add(whileShowing(pane::refresh)).on(model.changed(), context.settings().changed());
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
        StackPane both = new StackPane(viewportPane, pane);
        both.setMinSize(0, 0);
        return both;
    }

    private void bindWorldActions() {
        Actions actions = context.actions();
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
        actions.bind(WorldActions.MOVE, this::askForWorld).enabledWhen(hasSelection);
        actions.bind(WorldActions.REMOVE, model::remove).enabledWhen(() -> showing.get() && model.canRemove());
        actions.bind(WorldActions.FRAME, canvas::frameAll).enabledWhen(showing::get);
    }

    private void askForWorld() {
        ComboBox<String> name = new ComboBox<>();
        name.setId("world-name");
        name.setEditable(true);
        name.setMaxWidth(Double.MAX_VALUE);
        model.worlds().forEach(world -> name.getItems().add(WorldPane.titleOf(world)));
        Label hint = Widgets.hint("Choose a world, or type the name of a new one. Only levels of one world are neighbours.");
        context.dialogs().form("Move to another world", new VBox(8, name, hint), "Move", () -> {
            String typed = name.getEditor().getText().strip();
            model.moveToWorld(typed.equals(WorldPane.titleOf("")) ? "" : typed);
            canvas.frameAll();
        });
    }

    private void bindDoor() {
        DoorModel doors = new DoorModel(
                context.document(), context.world(), previews.sources(), context.assets(), context.placer());
        context.actions().bind(WorldActions.CREATE_DOOR, () -> {
            Vec2 position = context.view().insertionPoint();
            List<String> scenes = new ArrayList<>(doors.otherLevels());
            ComboBox<String> target = new ComboBox<>();
            target.setId("door-target");
            target.setMaxWidth(Double.MAX_VALUE);
            target.getItems().setAll(scenes);
            scenes.add(doors.newLevel());
            target.getItems().add("A new level, " + doors.newLevel());
            target.getSelectionModel().selectFirst();
            Label hint = Widgets.hint("The player goes there on walking into the door, and is taken along if that level has none.");
            context.dialogs()
                    .form(
                            "Create a door",
                            new VBox(8, new Label("It leads to"), target, hint),
                            "Create",
                            () -> doors.create(scenes.get(target.getSelectionModel().getSelectedIndex()), position));
        });
    }

    private void showNeighbors() {
        context.actions().bindSwitch(WorldActions.SHOW_NEIGHBORS, showsNeighbors);
        DocumentView view = context.view();
        // A builder of its own keeps the neighbours' pages from pushing the level's out of the cache.
        DrawListBuilder builder = new DrawListBuilder(
                context.project().assets().images(), context.project().assets().tilesets());
        view.layers().add(new NeighborLayer(neighbors, builder, new FxImages(), view, this::neighborsShow));
        context.updates().listen(neighbors.changed(), view.layers().changed::emit);
        context.updates().eachPulse(now -> {
            if (neighborsShow() && context.documents().isActive(context.document())) {
                String loaded = context.world().editable().world().global(Components.LOADED).file();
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
