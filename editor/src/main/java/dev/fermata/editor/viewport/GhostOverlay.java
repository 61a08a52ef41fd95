package dev.fermata.editor.viewport;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.play.GhostPaths;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.EntityNode;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** In a pause, draws where the selected and the pinned entities will go, and where they would have before the edits. */
final class GhostOverlay {
    private static final Color FUTURE = Color.web("#7ee7ff");
    private static final Color FORMER = Color.web("#ff6a61");
    private static final Color EDGE = Color.web("#0d1117", 0.75);

    /** More paths than this could not be told apart. */
    private static final int MOST_PATHS = 12;

    /** Frames between two dots. */
    private static final int DOT_EVERY = 3;

    private final PlayMode playMode;
    private final ActiveWorld world;
    private final Selection selection;
    private final SceneDrawings drawings;
    private final BooleanProperty shown;
    private final Trigger changed = new Trigger();
    private final Set<String> pinned = new LinkedHashSet<>();
    private final Set<String> knownPlayers = new HashSet<>();
    private Set<String> traced = Set.of();
    private Set<String> heldActions;
    private boolean playerCheckDue;

    GhostOverlay(
            PlayMode playMode, Selection selection, SceneDrawings drawings, BooleanProperty shown, Updates updates) {
        this.playMode = playMode;
        this.selection = selection;
        this.drawings = drawings;
        this.shown = shown;
        world = playMode.activeWorld();
        heldActions = Set.copyOf(playMode.input().peek().down());
        pinNewPlayer();
        updates.listen(playMode.loop().stateChanged(), state -> playerCheckDue = true);
        updates.listen(world.switched(), () -> playerCheckDue = true);
        updates.listen(playMode.events().inputChanged, this::restartOnOtherKeys);
        updates.listen(playMode.events().ghostChanged, changed::emit);
        updates.eachPulse(now -> trace());
    }

    /** Emitted when there is something else to draw. */
    Trigger changed() {
        return changed;
    }

    void togglePinned() {
        if (!pinned.addAll(selection.ids())) {
            pinned.removeAll(selection.ids());
        }
    }

    boolean isSelectionPinned() {
        return !selection.entities().isEmpty() && pinned.containsAll(selection.ids());
    }

    /** The ghost collects its background work when it is called, so this runs in every pulse. */
    private void trace() {
        boolean paused = shown.get()
                && playMode.loop().state().mode() == LoopState.Mode.PAUSED
                && playMode.loop().isSettled()
                && world.insideFrame().isEmpty();
        if (paused && playerCheckDue) {
            playerCheckDue = false;
            pinNewPlayer();
        }
        Set<String> next = paused
                ? Stream.concat(pinned.stream(), selection.ids().stream())
                        .filter(id -> world.editable().world().find(id) != null)
                        .limit(MOST_PATHS)
                        .collect(Collectors.toSet())
                : Set.of();
        if (!next.equals(traced)) {
            traced = next;
            changed.emit();
        }
        playMode.current().ifPresent(play -> play.ghost().follow(traced));
    }

    /** The former path shows what edits have changed, so it is dropped when other keys are held. */
    private void restartOnOtherKeys() {
        if (!heldActions.equals(Set.copyOf(playMode.input().peek().down()))) {
            heldActions = Set.copyOf(playMode.input().peek().down());
            playMode.current().ifPresent(play -> play.ghost().follow(Set.of()));
        }
    }

    /** Each scene's player starts pinned, since it is the one whose path a dragged ledge changes. */
    private void pinNewPlayer() {
        PlayerEntity.findOrCamera(world.editable())
                .filter(entity -> !entity.has(ViewFeature.CAMERA) && knownPlayers.add(entity.id()))
                .ifPresent(entity -> pinned.add(entity.id()));
    }

    /** Why the paths end early, if they do. */
    Optional<Message> failure() {
        return latest().failure();
    }

    void paint(GraphicsContext graphics, ViewTransform view) {
        for (EntityNode entity : world.editable().find(traced)) {
            List<Vec2> path = latest().of(entity.id());
            List<Vec2> former =
                    playMode.current().orElseThrow().ghost().before().of(entity.id());
            paintDots(
                    graphics,
                    view,
                    former,
                    FORMER,
                    2.25,
                    ahead -> ahead >= path.size() || former.get(ahead).distanceTo(path.get(ahead)) > 0.5);
            paintDots(graphics, view, path, FUTURE, 3, ahead -> true);
            if (path.size() > 1) {
                paintAtEnd(graphics, view, entity, path.get(path.size() - 1).minus(path.get(0)));
            }
        }
    }

    private static void paintDots(
            GraphicsContext graphics,
            ViewTransform view,
            List<Vec2> path,
            Color color,
            double radius,
            IntPredicate shows) {
        Vec2 last = path.isEmpty() ? Vec2.ZERO : view.toScreen(path.get(0));
        for (int ahead = DOT_EVERY; ahead < path.size(); ahead += DOT_EVERY) {
            Vec2 at = view.toScreen(path.get(ahead));
            if (at.distanceTo(last) > 2 * radius && shows.test(ahead)) {
                graphics.setFill(EDGE);
                OutlinePainter.dot(graphics, at, radius + 1);
                graphics.setFill(color);
                OutlinePainter.dot(graphics, at, radius);
                last = at;
            }
        }
    }

    /** Draws the entity faintly where its path ends. */
    private void paintAtEnd(GraphicsContext graphics, ViewTransform view, EntityNode entity, Vec2 moved) {
        if (moved.length() * view.zoom() > 8) {
            graphics.setGlobalAlpha(0.5);
            new CanvasPainter(graphics, drawings.images())
                    .paint(drawings.of(entity), view.toScreen().times(Matrix.of(Transform.at(moved.x(), moved.y()))));
            graphics.setGlobalAlpha(1);
        }
    }

    private GhostPaths latest() {
        return playMode.current().map(play -> play.ghost().latest()).orElse(GhostPaths.NONE);
    }
}
