package dev.fermata.editor.viewport;

import dev.fermata.api.Color;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.InPlaceEdits;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Surroundings;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.world.Components;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.canvas.GraphicsContext;

/** Paints the active world, and over it the overlays that are switched on. */
final class ViewportPainter {
    /** Lies over the surroundings of a prefab that is edited in place. */
    private static final Color DIMMING = Color.of("#14171eb0");

    private final PlayMode playMode;
    private final InPlaceEdits inPlace;
    private final DocumentView view;
    private final Selection selection;
    private final SceneDrawings drawings;
    private final GhostOverlay ghost;
    private final Predicate<ActionId> shows;
    private final ScenePainter painter;

    /** The predicate says whether an overlay's action is switched on. */
    ViewportPainter(
            PlayMode playMode,
            InPlaceEdits inPlace,
            DocumentView view,
            Selection selection,
            SceneDrawings drawings,
            GhostOverlay ghost,
            Predicate<ActionId> shows) {
        this.playMode = playMode;
        this.inPlace = inPlace;
        this.view = view;
        this.selection = selection;
        this.drawings = drawings;
        this.ghost = ghost;
        this.shows = shows;
        painter = new ScenePainter(drawings.images());
    }

    void paint(GraphicsContext graphics, boolean followingCamera) {
        ViewTransform transform = view.transform();
        Overlays overlays = overlays(graphics);
        Optional<Surroundings> surroundings = inPlace.around(playMode.document());
        surroundings.ifPresent(scene -> painter.paint(
                graphics,
                scene.background(),
                scene.drawList(transform.region(), view.displayZoom()),
                transform.toScreen()));
        Color background = surroundings.isPresent()
                ? DIMMING
                : editable().world().global(Components.SETTINGS).background();
        painter.paint(
                graphics, background, drawings.drawList(transform.region(), view.displayZoom()), transform.toScreen());
        if (shows.test(ViewActions.SHOW_GRID) && !isRunning()) {
            overlays.grid(
                    view.snapping().gridSize(),
                    view.snapping().settings().gridOpacity().get(),
                    FxImages.paint(background));
        }
        overlays.fade(isRunning());
        overlays.cameraFrame(followingCamera);
        if (shows.test(ViewActions.SHOW_ICONS) && !isRunning()) {
            PathPainter.paintAll(graphics, editable(), transform);
            overlays.icons(new Picker(playMode.activeWorld(), drawings, view), selection);
        }
        // The trail and the contacts are those of the frame's end.
        if (shows.test(ViewActions.SHOW_TRAIL) && isAtFrameEnd()) {
            playMode.current()
                    .ifPresent(play -> selection.single().ifPresent(entity -> overlays.trail(play.history(), entity)));
        }
        playMode.current().ifPresent(new TakeGhostPainter(graphics, drawings, transform)::paint);
        view.layers().paint(graphics, transform);
        ghost.paint(graphics, transform);
        overlays.selection(selection.entities());
        playMode.current().ifPresent(overlays::hits);
        paintPhysics(new PhysicsOverlays(graphics, editable(), transform));
    }

    /** Paints the border that shows the state of a play. It goes over everything else. */
    void paintPlayBorder(GraphicsContext graphics) {
        playMode.current()
                .ifPresent(play -> overlays(graphics)
                        .playBorder(
                                isRunning(), play.take().end() > play.history().playhead()));
    }

    private void paintPhysics(PhysicsOverlays physics) {
        if (shows.test(ViewActions.SHOW_COLLIDERS)) {
            physics.colliders(editable().world().with(PhysicsFeature.COLLIDER));
            physics.tileOutlines(playMode.activeWorld().tilesets());
        } else {
            physics.colliders(selection.entities());
        }
        if (shows.test(ViewActions.SHOW_CONTACTS) && isAtFrameEnd()) {
            playMode.current().map(Play::contactPoints).ifPresent(physics::contacts);
        }
        if (shows.test(ViewActions.SHOW_VELOCITIES)) {
            physics.velocities();
        }
    }

    private Overlays overlays(GraphicsContext graphics) {
        return new Overlays(graphics, editable(), drawings, view.transform());
    }

    private boolean isAtFrameEnd() {
        return playMode.activeWorld().insideFrame().isEmpty();
    }

    private boolean isRunning() {
        return playMode.loop().state().mode() == LoopState.Mode.PLAYING;
    }

    private EditableWorld editable() {
        return playMode.activeWorld().editable();
    }
}
