package dev.fermata.editor.model;

import dev.fermata.api.Rect;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.project.Assets;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Says what the active world looks like in a region, for painting and picking. */
public final class SceneDrawings {
    /** The entities around a region at one state of a world. They spare a click another pass over a large scene. */
    private record Nearby(World world, long changeCount, double blend, Rect region, List<EntityNode> entities) {
        boolean covers(Rect wanted) {
            return wanted.x() >= region.x()
                    && wanted.y() >= region.y()
                    && wanted.right() <= region.right()
                    && wanted.bottom() <= region.bottom();
        }
    }

    private final ActiveWorld world;
    private final DoubleSupplier blend;
    private final DrawListBuilder builder;
    private final FxImages images = new FxImages();
    private final Trigger assetsChanged = new Trigger();
    private @Nullable Nearby nearby;

    /** The blend is how far between the last two frames the world is drawn, from 0 to 1. */
    public SceneDrawings(ActiveWorld world, Assets assets, DoubleSupplier blend, Updates updates) {
        this.world = world;
        this.blend = blend;
        builder = new DrawListBuilder(assets.images(), assets.fonts(), world.tilesets());
        updates.listen(assets.images().changed(), () -> {
            nearby = null;
            assetsChanged.emit();
        });
        updates.listen(assets.fonts().changed(), assetsChanged::emit);
        updates.listen(assets.tilesets().changed(), assetsChanged::emit);
    }

    /** Emitted when an image, a font or a tileset has changed. */
    public Trigger assetsChanged() {
        return assetsChanged;
    }

    public DrawListBuilder builder() {
        return builder;
    }

    /** The JavaFX copies of the images that are drawn. */
    public FxImages images() {
        return images;
    }

    /** The visible entities that may show in this part of the world, and some beside it. */
    public List<EntityNode> around(Rect region) {
        return known(region).orElseGet(() -> remember(region, builder.around(active(), transforms(), region)));
    }

    /** What shows in this part of the world. The zoom is in screen pixels for each pixel of the world. */
    public List<Drawing> drawList(Rect region, double zoom) {
        Optional<List<EntityNode>> known = known(region);
        List<EntityNode> around = new ArrayList<>();
        List<Drawing> list =
                builder.drawList(known.orElseGet(active()::visible), around::add, active(), transforms(), region, zoom);
        if (known.isEmpty()) {
            remember(region, Collections.unmodifiableList(around));
        }
        return list;
    }

    /** The figures of one entity, without its children's. */
    public List<Drawing> of(EntityNode entity) {
        return builder.of(entity, transforms());
    }

    /** The box around the entities in the world, or empty if there are none. */
    public Optional<Rect> bounds(List<EntityNode> entities) {
        return builder.bounds(entities, transforms());
    }

    private Optional<List<EntityNode>> known(Rect region) {
        return current().filter(last -> last.covers(region)).map(Nearby::entities);
    }

    private Optional<Nearby> current() {
        return Optional.ofNullable(nearby)
                .filter(last -> last.world() == active()
                        && last.changeCount() == active().journal().changeCount()
                        && last.blend() == blend.getAsDouble());
    }

    /** A click at the view's edge asks about a few pixels beyond it, which mustn't displace the view's entities. */
    private List<EntityNode> remember(Rect region, List<EntityNode> entities) {
        if (current()
                .filter(last ->
                        last.region().intersects(region) && last.region().width() > 2 * region.width())
                .isEmpty()) {
            nearby = new Nearby(active(), active().journal().changeCount(), blend.getAsDouble(), region, entities);
        }
        return entities;
    }

    TilesetLookup tilesets() {
        return world.tilesets();
    }

    World active() {
        return world.editable().world();
    }

    TransformSystem transforms() {
        return world.editable().transforms();
    }
}
