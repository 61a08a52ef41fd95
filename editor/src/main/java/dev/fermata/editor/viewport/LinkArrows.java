package dev.fermata.editor.viewport;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.EntityLink;
import dev.fermata.editor.model.LinkFinder;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Draws entity references as arrows. The selection's own are named, and have a handle at their tip. */
final class LinkArrows {
    static final Color COLOR = Color.web("#ff9bce");

    /** Finding all links takes a pass over the world after each change, so a larger one shows only the selection's. */
    private static final int MOST_ENTITIES = 5000;

    /** The most links of the selection that get a name and a handle. */
    private static final int MOST_HANDLES = 30;

    /** In screen pixels: how far an arrow stays from its ends' origins, its head's length, and a handle's radius. */
    private static final double GAP = 12;

    private static final double HEAD = 10;
    private static final double HANDLE = 9;

    private final PlayMode playMode;
    private final Selection selection;
    private final DocumentView view;
    private final BooleanProperty showsAll;
    private @Nullable List<EntityLink> found;

    LinkArrows(PlayMode playMode, Selection selection, DocumentView view, BooleanProperty showsAll, Updates updates) {
        this.playMode = playMode;
        this.selection = selection;
        this.view = view;
        this.showsAll = showsAll;
        Stream.of(
                        playMode.activeWorld().changed(),
                        playMode.activeWorld().switched(),
                        selection.changed(),
                        playMode.document().project().scripts().changed())
                .forEach(trigger -> updates.listen(trigger, () -> found = null));
        updates.listen(playMode.document().project().scripts().changed(), view.layers().changed::emit);
    }

    /** The links that are drawn. There are none while the game runs. */
    List<EntityLink> shown() {
        if (playMode.loop().state().mode() == LoopState.Mode.PLAYING) {
            return List.of();
        }
        if (found == null) {
            World world = playMode.activeWorld().editable().world();
            List<EntityNode> sources = world.size() <= MOST_ENTITIES ? world.entities() : selection.entities();
            found = new LinkFinder(world, playMode.activeWorld().schema())
                    .from(sources.subList(0, Math.min(sources.size(), MOST_ENTITIES)));
        }
        return found.stream()
                .filter(link -> touchesSelection(link)
                        || (showsAll.get() && isVisible(link.source()) && isVisible(link.target())))
                .toList();
    }

    /** The link whose handle is at this point of the screen. */
    Optional<EntityLink> handleAt(Vec2 screen) {
        return withHandles(shown()).stream()
                .filter(link -> handleOf(link).distanceTo(screen) <= HANDLE)
                .findFirst();
    }

    /** Where an entity's origin is on the screen. */
    Vec2 placeOf(EntityNode entity) {
        return view.transform()
                .toScreen(playMode.activeWorld()
                        .editable()
                        .transforms()
                        .shown(entity)
                        .origin());
    }

    void paint(GraphicsContext graphics) {
        List<EntityLink> links = shown();
        Rect screen = Rect.between(Vec2.ZERO, view.transform().size());
        for (EntityLink link : links) {
            Vec2 from = placeOf(link.source());
            Vec2 to = placeOf(link.target());
            if (from.distanceTo(to) > 2 * GAP + HEAD
                    && Rect.between(from, to).grown(HEAD).intersects(screen)) {
                Vec2 gap = to.minus(from).normalized().times(GAP);
                graphics.setGlobalAlpha(touchesSelection(link) ? 1 : 0.6);
                arrow(graphics, from.plus(gap), to.minus(gap));
            }
        }
        graphics.setGlobalAlpha(1);
        Map<Vec2, Integer> stacked = new HashMap<>();
        for (EntityLink link : withHandles(links)) {
            Vec2 at = handleOf(link);
            OutlinePainter.edged(graphics, COLOR, () -> OutlinePainter.ring(graphics, at, HANDLE));
            Vec2 middle = placeOf(link.source()).plus(placeOf(link.target())).times(0.5);
            caption(graphics, link.name(), middle.plus(new Vec2(0, 8 - 16.0 * stacked.merge(middle, 1, Integer::sum))));
        }
    }

    static void arrow(GraphicsContext graphics, Vec2 from, Vec2 tip) {
        OutlinePainter.arrow(graphics, COLOR, from, tip, HEAD);
    }

    /** Writes a text that can be read on any picture, centred over a point. */
    static void caption(GraphicsContext graphics, String text, Vec2 at) {
        OutlinePainter.caption(graphics, text, at, COLOR);
    }

    /** A shorter arrow has no handle, since that would lie on the gizmo's middle. */
    private List<EntityLink> withHandles(List<EntityLink> links) {
        return links.stream()
                .filter(link -> selection.contains(link.source())
                        && placeOf(link.source()).distanceTo(placeOf(link.target())) > 2 * (GAP + HANDLE))
                .limit(MOST_HANDLES)
                .toList();
    }

    private Vec2 handleOf(EntityLink link) {
        Vec2 to = placeOf(link.target());
        return to.minus(to.minus(placeOf(link.source())).normalized().times(GAP + HEAD / 2));
    }

    private boolean touchesSelection(EntityLink link) {
        return selection.contains(link.source()) || selection.contains(link.target());
    }

    private static boolean isVisible(EntityNode entity) {
        return !entity.selfOrAncestor(each -> !each.info().visible());
    }
}
