package dev.fermata.editor.viewport;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.game.StartingPoint;
import dev.fermata.runtime.play.GhostPaths;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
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
    private static final Color COMING = Color.web("#7ee7ff");
    private static final Color FORMER = Color.web("#ff6a61");
    private static final Color EDGE = Color.web("#0d1117", 0.75);

    /** More paths than this are a tangle. */
    private static final int MOST_PATHS = 12;

    /** Frames between two dots. */
    private static final int DOT_EVERY = 3;

    private final Session session;
    private final BooleanProperty shown;
    private final Set<String> pinned = new LinkedHashSet<>();
    private final Set<String> players = new HashSet<>();
    private final Changed frameChanged = new Changed();
    private final Changed inputChanged = new Changed();
    private Set<String> wanted = Set.of();

    GhostOverlay(Session session) {
        this.session = session;
        shown = session.settings().flag("showGhost", true);
        pinNewPlayer();
        session.actions().bindSwitch(ViewActions.SHOW_GHOST, shown);
        session.actions()
                .bind(ViewActions.PIN_GHOST, () -> {
                    if (!pinned.addAll(session.selection().ids())) {
                        pinned.removeAll(session.selection().ids());
                    }
                })
                .enabledWhen(() -> !session.selected().isEmpty())
                .checkedWhen(() -> !session.selected().isEmpty()
                        && pinned.containsAll(session.selection().ids()));
    }

    /** Call this on each pulse. What it gives differs whenever there is something else to draw. */
    Object refresh() {
        boolean still = shown.get()
                && session.mode() == LoopState.Mode.PAUSED
                && session.bench().loop().isSettled();
        if (still
                && frameChanged.since(
                        session.stage(), session.bench().loop().state().frame())) {
            pinNewPlayer();
        }
        wanted = still
                ? Stream.concat(pinned.stream(), session.selection().ids().stream())
                        .filter(id -> session.stage().world().find(id) != null)
                        .limit(MOST_PATHS)
                        .collect(Collectors.toSet())
                : Set.of();
        if (inputChanged.since(session.bench().input().peek().down())) {
            // The former path shows what edits have changed, so other keys start afresh.
            session.play().ifPresent(play -> play.ghost().follow(Set.of()));
        }
        session.play().ifPresent(play -> play.ghost().follow(wanted));
        return List.of(wanted, System.identityHashCode(latest()));
    }

    /** Each scene's player starts pinned, since it is the one whose path a dragged ledge changes. */
    private void pinNewPlayer() {
        StartingPoint.player(session.stage())
                .filter(entity -> !entity.has(Components.CAMERA) && players.add(entity.id()))
                .ifPresent(entity -> pinned.add(entity.id()));
    }

    /** Why the paths end early, if they do. */
    Optional<Message> failure() {
        return latest().failure();
    }

    void paint(GraphicsContext graphics, ViewTransform view) {
        for (EntityNode entity : session.stage().find(wanted)) {
            List<Vec2> path = latest().of(entity.id());
            List<Vec2> former = session.play().orElseThrow().ghost().before().of(entity.id());
            dots(
                    graphics,
                    view,
                    former,
                    FORMER,
                    2.25,
                    ahead -> ahead >= path.size() || former.get(ahead).distanceTo(path.get(ahead)) > 0.5);
            dots(graphics, view, path, COMING, 3, ahead -> true);
            if (path.size() > 1) {
                figure(graphics, view, entity, path.get(path.size() - 1).minus(path.get(0)));
            }
        }
    }

    private static void dots(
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
                graphics.fillOval(at.x() - radius - 1, at.y() - radius - 1, 2 * radius + 2, 2 * radius + 2);
                graphics.setFill(color);
                graphics.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
                last = at;
            }
        }
    }

    /** The entity as it looks now, faintly, where its path ends. */
    private void figure(GraphicsContext graphics, ViewTransform view, EntityNode entity, Vec2 moved) {
        if (moved.length() * view.zoom() > 8) {
            graphics.setGlobalAlpha(0.5);
            new CanvasPainter(graphics, session.pictures())
                    .paint(
                            session.scenery().of(entity, session.stage().transforms()),
                            view.toScreen().times(Matrix.of(Transform.at(moved.x(), moved.y()))));
            graphics.setGlobalAlpha(1);
        }
    }

    private GhostPaths latest() {
        return session.play().map(play -> play.ghost().latest()).orElse(GhostPaths.NONE);
    }
}
