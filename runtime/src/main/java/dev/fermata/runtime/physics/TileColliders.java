package dev.fermata.runtime.physics;

import dev.fermata.api.Cell;
import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.tiles.Edge;
import dev.fermata.runtime.tiles.TileOutlines;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Link;

/**
 * Gives the solver the outlines of tile layers, each edge as a static body of its own. Only the chunks near something
 * are there, so a map's size costs nothing. Edges are ordered by their hash, so which others are there changes nothing.
 */
final class TileColliders {
    /** This many unneeded chunks are kept, so that a body moving back and forth over a border doesn't rebuild them. */
    private static final int SPARE_CHUNKS = 32;

    private record LayerSettings(TileLayer blank, Matrix toWorld, long tilesets) {}

    private record ChunkEdges(long cells, List<EntityBody> edges) {}

    private static final class Layer {
        final LayerSettings settings;
        final Optional<Matrix> toLayer;
        final double reach;
        final Map<Cell, ChunkEdges> chunks = new HashMap<>();
        TileLayer tiles;

        Layer(LayerSettings settings, double reach) {
            this.settings = settings;
            this.reach = reach;
            toLayer = settings.toWorld().inverse();
            tiles = settings.blank();
        }
    }

    private final World world;
    private final TransformSystem transforms;
    private final Tilesets tilesets;
    private final Solver solver;
    private final Map<EntityNode, Layer> layers = new HashMap<>();

    TileColliders(World world, TransformSystem transforms, Tilesets tilesets, Solver solver) {
        this.world = world;
        this.transforms = transforms;
        this.tilesets = tilesets;
        this.solver = solver;
    }

    boolean isEmpty() {
        return layers.isEmpty();
    }

    /** Drops the edges that are out of date, and says whether anything has changed. */
    boolean load() {
        if (isCurrent()) {
            return false;
        }
        Map<EntityNode, Layer> old = new HashMap<>(layers);
        layers.clear();
        boolean changed = false;
        for (EntityNode node : world.with(Components.TILES)) {
            TileLayer tiles = node.getOrInitial(Components.TILES);
            if (tiles.solid() && !node.selfOrAncestor(GameView::movesWithView)) {
                LayerSettings settings =
                        new LayerSettings(tiles.withRows(Cells.EMPTY), transforms.toWorld(node), tilesets.revision());
                Layer known = old.get(node);
                Layer layer = known != null && known.settings.equals(settings) && old.remove(node, known)
                        ? known
                        : new Layer(settings, tilesets.reach(tiles));
                if (layer.tiles != tiles) {
                    changed = true;
                    layer.tiles = tiles;
                    drop(
                            layer,
                            (chunk, chunkEdges) ->
                                    chunkEdges.cells() != tiles.rows().hash(TileOutlines.areaWithMargin(chunk)));
                }
                layers.put(node, layer);
            }
        }
        old.values().forEach(gone -> drop(gone, (chunk, chunkEdges) -> true));
        return changed || !old.isEmpty();
    }

    /**
     * Ensures that the solver has every edge in these boxes. With {@code dropOthers}, edges elsewhere may be removed.
     */
    void cover(List<AABB> boxes, boolean dropOthers) {
        layers.forEach((node, layer) -> layer.toLayer.ifPresent(toLayer -> {
            Set<Cell> needed = new HashSet<>();
            for (AABB box : boxes) {
                Rect rect = new Rect(
                        box.getMinX() * Metres.PIXELS,
                        box.getMinY() * Metres.PIXELS,
                        box.getWidth() * Metres.PIXELS,
                        box.getHeight() * Metres.PIXELS);
                needed.addAll(TileOutlines.chunksNear(
                        layer.tiles, toLayer.apply(rect).grown(layer.reach), Integer.MAX_VALUE));
            }
            needed.forEach(chunk -> layer.chunks.computeIfAbsent(chunk, unused -> build(node, layer, chunk)));
            if (dropOthers && layer.chunks.size() > needed.size() + SPARE_CHUNKS) {
                drop(layer, (chunk, chunkEdges) -> !needed.contains(chunk));
            }
        }));
    }

    /** Every query calls this, so it builds nothing. */
    private boolean isCurrent() {
        int solid = 0;
        for (EntityNode node : world.with(Components.TILES)) {
            TileLayer tiles = node.getOrInitial(Components.TILES);
            if (tiles.solid() && !node.selfOrAncestor(GameView::movesWithView)) {
                Layer layer = layers.get(node);
                if (layer == null
                        || layer.tiles != tiles
                        || layer.settings.tilesets() != tilesets.revision()
                        || !layer.settings.toWorld().equals(transforms.toWorld(node))) {
                    return false;
                }
                solid++;
            }
        }
        return solid == layers.size();
    }

    private ChunkEdges build(EntityNode node, Layer layer, Cell chunk) {
        Collider surface = PhysicsFeature.COLLIDER
                .initial()
                .withSurface(Math.max(0, layer.tiles.friction()), 0)
                .withLayer(layer.tiles.layer(), List.of());
        List<EntityBody> edges = new ArrayList<>();
        for (Edge local : TileOutlines.of(layer.tiles, tilesets, chunk)) {
            Edge edge = local.mapped(layer.settings.toWorld());
            link(edge).ifPresent(link -> edges.add(new EntityBody(node, surface.withOneWay(edge.oneWay()), link)));
        }
        edges.forEach(solver::addBody);
        return new ChunkEdges(layer.tiles.rows().hash(TileOutlines.areaWithMargin(chunk)), edges);
    }

    /** Returns empty if a tiny scale has left the edge without length. */
    private static Optional<Link> link(Edge edge) {
        try {
            return Optional.of(new Link(
                    Metres.of(edge.before()), Metres.of(edge.from()), Metres.of(edge.to()), Metres.of(edge.after())));
        } catch (IllegalArgumentException point) {
            return Optional.empty();
        }
    }

    private void drop(Layer layer, BiPredicate<Cell, ChunkEdges> outdated) {
        layer.chunks.entrySet().removeIf(each -> {
            boolean remove = outdated.test(each.getKey(), each.getValue());
            if (remove) {
                each.getValue().edges().forEach(solver::removeBody);
            }
            return remove;
        });
    }
}
