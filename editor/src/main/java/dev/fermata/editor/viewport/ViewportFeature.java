package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Eyedropper;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.popup.EntityMenu;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.runtime.engine.EngineLoop;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.report.BadInput;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.stage.Window;

/** Adds the viewport with its toolbar. The window installs this itself, because it is laid out around the result. */
public final class ViewportFeature {
    /** The parts that the window needs. The pane holds the viewport, and the game's input comes before the shortcuts. */
    public record Installed(Region pane, Viewport viewport, GameInput gameInput) {}

    private static final double ZOOM_STEP = Math.sqrt(2);

    private ViewportFeature() {}

    /**
     * Call this once the tools' actions are bound, since the toolbar shows them.
     *
     * @param signals what the play controls emit
     * @param notices lies over the bottom of the viewport
     */
    public static Installed install(
            FeatureContext context, Supplier<Tool> tool, Trigger toolChanged, LoopSignals signals, Region notices) {
        PlayMode playMode = context.playMode();
        Actions actions = context.actions();
        Selection selection = context.selection();
        DocumentView view = context.view();
        Picker picker = new Picker(context.world(), context.drawings(), view);
        ViewNavigator navigator = new ViewNavigator(playMode, view, selection, context.drawings());
        GhostOverlay ghost = new GhostOverlay(
                playMode, selection, context.drawings(), context.settings().flag("showGhost", true), context.updates());
        ViewportPainter painter = new ViewportPainter(
                playMode,
                context.inPlace(),
                view,
                selection,
                context.drawings(),
                ghost,
                overlay -> actions.get(overlay).isChecked());
        AssetDrop assetDrop = new AssetDrop(
                context.dragAndDrop(),
                picker,
                new AssetPreview(context.previews(), picker),
                context.placer(),
                context.reporter());
        LinkTool links = linkTool(context, tool, picker);
        Eyedropper eyedropper = links.eyedropper();
        ViewportInput input = new ViewportInput(
                view,
                navigator,
                () -> links,
                new Nudge(context.edits(), selection, view.snapping()),
                context.reporter(),
                () -> {
                    if (eyedropper.isActive()) {
                        eyedropper.cancel();
                    } else {
                        actions.get(SharedActions.SELECT_NONE).run();
                    }
                });
        Viewport viewport = new Viewport(navigator, painter, assetDrop, input);
        input.attachTo(viewport);
        assetDrop.attachTo(viewport);
        links.attachTo(viewport);
        context.updates().listen(eyedropper.changed(), () -> input.showEyedropper(eyedropper.isActive()));
        new ViewportMenu(new EntityMenu(selection, actions, context.menus()), picker, selection, view)
                .attachTo(viewport);
        Scrolling.install(
                viewport, context.desktop().system(), context.settings().scrollPans()::get, navigator::move);

        bindViewActions(context, navigator, ghost);
        StateBadge badge = new StateBadge(playMode);
        ViewportPane pane = new ViewportPane(
                playMode,
                view,
                context.settings(),
                actions,
                playControls(context, signals, viewport),
                viewport,
                badge,
                notices);
        BooleanProperty mouseToGame = context.settings().flag("mouseToGame", true);
        actions.bindSwitch(PlayActions.MOUSE_TO_GAME, mouseToGame);
        GameInput gameInput = new GameInput(playMode, view, viewport, signals, mouseToGame);

        redrawOnChanges(context, viewport, navigator, input)
                .on(ghost.changed(), toolChanged, playMode.events().takeRunsChanged);
        context.updates().listen(context.navigation().focusViewport, viewport::requestFocus);
        context.updates()
                .add(pane::refresh)
                .on(
                        view.changed(),
                        context.world().changed(),
                        context.settings().changed())
                .on(playMode.loop().stateChanged());
        context.updates().eachPulse(now -> badge.refresh(ghost.failure()));
        return new Installed(pane, viewport, gameInput);
    }

    private static LinkTool linkTool(FeatureContext context, Supplier<Tool> chosen, Picker picker) {
        Updates updates = context.updates();
        BooleanProperty showsAll = context.settings().flag("showLinks", true);
        context.actions().bindSwitch(ViewActions.SHOW_LINKS, showsAll);
        LinkArrows arrows = new LinkArrows(context.playMode(), context.selection(), context.view(), showsAll, updates);
        context.view().layers().add((graphics, view) -> arrows.paint(graphics));
        return new LinkTool(chosen, arrows, context.dragAndDrop().eyedropper(), picker, context.edits());
    }

    private static Updates.Update redrawOnChanges(
            FeatureContext context, Viewport viewport, ViewNavigator navigator, ViewportInput input) {
        Updates updates = context.updates();
        EngineLoop loop = context.playMode().loop();
        updates.add(() -> navigator.enter(context.inPlace().around(context.document())))
                .on(context.inPlace().changed());
        // This comes before the redraw, so that a view which moves with the camera is drawn once.
        updates.add(navigator::update)
                .on(
                        context.world().changed(),
                        context.selection().changed(),
                        context.view().changed())
                .on(loop.stateChanged());
        Updates.Update redraw = updates.add(viewport::redraw)
                .on(
                        context.world().changed(),
                        context.selection().changed(),
                        context.view().changed(),
                        context.drawings().assetsChanged(),
                        context.brush().changed(),
                        context.settings().changed(),
                        context.dragAndDrop().changed(),
                        context.inPlace().changed(),
                        context.view().layers().changed,
                        input.changed())
                .on(loop.stateChanged())
                .on(viewport.sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::renderScaleXProperty));
        // Only handles and previews follow the pointer.
        updates.listen(input.pointerMoved(), () -> {
            if (!context.selection().entities().isEmpty()
                    || context.dragAndDrop().eyedropper().isActive()
                    || context.dragAndDrop().asset().isPresent()) {
                redraw.request();
            }
        });
        updates.eachPulse(
                now -> input.scrollAtEdge(now, context.dragAndDrop().asset().isPresent()));
        // A running game is drawn between its frames too, and would carry things away from a resting mouse.
        updates.eachPulse(now -> {
            if (loop.state().mode() == LoopState.Mode.PLAYING) {
                navigator.update();
                input.moveDrag();
                redraw.request();
            }
        });
        return redraw;
    }

    private static void bindViewActions(FeatureContext context, ViewNavigator navigator, GhostOverlay ghost) {
        Actions actions = context.actions();
        Settings settings = context.settings();
        actions.bindSwitch(ViewActions.SHOW_GRID, settings.showGrid());
        actions.bindSwitch(ViewActions.SHOW_ICONS, settings.flag("showIcons", true));
        actions.bindSwitch(ViewActions.SHOW_TRAIL, settings.flag("showTrail", true));
        actions.bindSwitch(ViewActions.SHOW_GHOST, settings.flag("showGhost", true));
        actions.bindSwitch(ViewActions.SHOW_COLLIDERS, settings.flag("showColliders", false));
        actions.bindSwitch(ViewActions.SHOW_CONTACTS, settings.flag("showContacts", false));
        actions.bindSwitch(ViewActions.SHOW_VELOCITIES, settings.flag("showVelocities", false));
        actions.bindSwitch(ViewActions.SCROLL_PANS, settings.scrollPans());
        actions.bindSwitch(ViewActions.SNAP, context.view().snapping().on());
        actions.bindSwitch(ViewActions.SNAP_TO_GRID, context.view().snapping().toGrid());
        actions.bindSwitch(
                ViewActions.SNAP_TO_NEIGHBOURS, context.view().snapping().toNeighbours());
        actions.bindSwitch(ViewActions.WHOLE_PIXELS, context.view().snapping().wholePixels());
        context.menus()
                .addItems(MenuGroup.DOCKS, 5, () -> List.of(context.menus().menu(MenuGroup.OVERLAYS.menu())));
        actions.bind(ViewActions.FRAME, navigator::frameSelectionOrAll);
        actions.bind(ViewActions.ZOOM_IN, () -> navigator.zoomBy(ZOOM_STEP));
        actions.bind(ViewActions.ZOOM_OUT, () -> navigator.zoomBy(1 / ZOOM_STEP));
        actions.bind(
                ViewActions.ZOOM_ACTUAL,
                () -> navigator.zoomBy(1 / context.view().transform().zoom()));
        actions.bind(ViewActions.PIN_GHOST, ghost::togglePinned)
                .enabledWhen(() -> !context.selection().entities().isEmpty())
                .checkedWhen(ghost::isSelectionPinned);
    }

    private static PlayControls playControls(FeatureContext context, LoopSignals signals, Viewport viewport) {
        Actions actions = context.actions();
        EngineLoop loop = context.playMode().loop();
        PlayControls controls = new PlayControls(signals, actions, loop.state(), () -> {
            context.dialogs().commitTyping();
            viewport.requestFocus();
        });
        // This runs before the loop hears of the step, so that the step waits for a script that it saves.
        context.updates().listen(signals.step, context.dialogs()::commitTyping);
        loop.connect(signals);
        context.updates().listen(loop.stateChanged(), controls::show);
        actions.bind(PlayActions.PLAY_FROM_HERE, () -> {
            if (PlayerEntity.findOrCamera(context.document().editable()).isEmpty()) {
                throw new BadInput(
                        "Play from here moves the entity with the tag \"player\", or the one that the camera follows; this scene has neither");
            }
            Vec2 start = context.view().pointedAt();
            actions.get(PlayActions.STOP).run();
            context.playMode().startNextAt(start);
            actions.get(PlayActions.PLAY).run();
        });
        return controls;
    }
}
