package dev.fermata.runtime.physics;

import dev.fermata.api.Cell;
import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.tiles.Edge;
import dev.fermata.runtime.tiles.TileOutlines;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.value.LruCache;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Link;

/**
 * Gives the solver the outlines of tile layers, each edge as a static body of its own. Only the chunks near something
 * are there, so a map's size costs nothing. Edges are ordered by their hash, so which others are there changes nothing.
 */
final class TileColliders {
    /** Up to this many unneeded chunks are kept, so that a body moving back and forth over a border doesn't rebuild them. */
    private static final int SPARE_CHUNKS = 32;

    /** This many chunks' outlines are remembered, so that going back to a level doesn't trace them again. */
    private static final int REMEMBERED_OUTLINES = 256;

    /** Edges are built this many metres beyond a box, and so many such boxes are kept, so that most requests need no search. */
    private static final double COVER_MARGIN = 1;

    private static final int REMEMBERED_BOXES = 16;

    private record LayerSettings(TileLayer blank, Matrix toWorld, long tilesets) {}

    private record OutlineKey(TileLayer blank, long tilesets, Cell chunk, long cells) {}

    private record ChunkEdges(long cells, List<EntityBody> edges) {}

    private static final class Layer {
        final LayerSettings settings;
        final Optional<Matrix> toLayer;
        final double reach;
        final Map<Cell, ChunkEdges> chunks = new HashMap<>();
        TileLayer tiles;

        /** With more chunks than this, or when it is negative, all bodies are asked which chunks they need. */
        int chunkLimit = -1;

        Layer(LayerSettings settings, double reach) {
            this.settings = settings;
            this.reach = reach;
            toLayer = settings.toWorld().inverse();
            tiles = settings.blank();
        }
    }

    private final World world;
    private final TransformSystem transforms;
    private final TilesetLookup tilesets;
    private final Broadphase broadphase;
    private final Map<EntityNode, Layer> layers = new HashMap<>();
    private final LruCache<OutlineKey, List<Edge>> outlines = new LruCache<>(REMEMBERED_OUTLINES);

    /** Boxes in which the solver has every edge, the newest first. */
    private final List<AABB> covered = new ArrayList<>();

    private long tilesetsLoaded;

    TileColliders(World world, TransformSystem transforms, TilesetLookup tilesets, Broadphase broadphase) {
        this.world = world;
        this.transforms = transforms;
        this.tilesets = tilesets;
        this.broadphase = broadphase;
    }

    /** Whether no tileset has changed since the last {@link #load}. */
    boolean hasCurrentTilesets() {
        return tilesetsLoaded == tilesets.revision();
    }

    /** Drops the edges that are out of date, and says whether anything has changed. */
    boolean load() {
        tilesetsLoaded = tilesets.revision();
        if (isCurrent()) {
            return false;
        }
        Map<EntityNode, Layer> old = new HashMap<>(layers);
        layers.clear();
        covered.clear();
        boolean changed = false;
        for (EntityNode node : world.with(Components.TILES)) {
            TileLayer tiles = node.getOrInitial(Components.TILES);
            if (collides(node, tiles)) {
                LayerSettings settings =
                        new LayerSettings(tiles.withRows(Cells.EMPTY), transforms.toWorld(node), tilesets.revision());
                Layer known = old.get(node);
                Layer layer = known != null && known.settings.equals(settings) && old.remove(node, known)
                        ? known
                        : new Layer(settings, tilesets.reach(tiles));
                if (layer.tiles != tiles) {
                    changed = true;
                    layer.tiles = tiles;
                    layer.chunkLimit = -1;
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

    /** Ensures that the solver has every edge in a box. */
    void cover(AABB box) {
        if (layers.isEmpty()) {
            return;
        }
        for (AABB known : covered) {
            if (known.contains(box)) {
                return;
            }
        }
        AABB wider = box.getExpanded(2 * COVER_MARGIN);
        layers.forEach((node, layer) -> cover(node, layer, wider));
        covered.add(0, wider);
        covered.subList(Math.min(covered.size(), REMEMBERED_BOXES), covered.size())
                .clear();
    }

    /**
     * Ensures that the solver has the edges around every body that can touch them, and drops others once there are many.
     * Only the bodies that have a new box since the last call can need new ones.
     */
    void surround(List<Piece> reboxed, Collection<EntityBody> movable, Collection<EntityBody> sensors) {
        int count = reboxed.size();
        for (int i = 0; i < count; i++) {
            Piece piece = reboxed.get(i);
            if (meetsEdges(piece)) {
                cover(piece.box);
            }
        }
        layers.forEach((node, layer) -> {
            if (layer.chunks.size() > layer.chunkLimit) {
                Set<Cell> needed = new HashSet<>();
                Stream.concat(movable.stream(), sensors.stream())
                        .flatMap(body -> body.pieces.stream())
                        .filter(TileColliders::meetsEdges)
                        .forEach(piece -> needed.addAll(cover(node, layer, piece.box)));
                drop(layer, (chunk, chunkEdges) -> !needed.contains(chunk));
                layer.chunkLimit = needed.size() + SPARE_CHUNKS;
            }
        });
    }

    /** The oldest layer that has a solid tile at a point of the world, among those that the collider doesn't ignore. */
    Optional<EntityNode> layerAt(Vec2 point, Collider collider) {
        return layers.entrySet().stream()
                .filter(each ->
                        !collider.ignores().contains(each.getValue().tiles.layer()))
                .filter(each -> each.getValue()
                        .toLayer
                        .filter(toLayer ->
                                TileOutlines.isSolidAt(each.getValue().tiles, tilesets, toLayer.apply(point)))
                        .isPresent())
                .map(Map.Entry::getKey)
                .min(EntityNode.BY_AGE);
    }

    private static boolean collides(EntityNode node, TileLayer tiles) {
        return tiles.solid() && !node.selfOrAncestor(GameView::movesWithView);
    }

    private static boolean meetsEdges(Piece piece) {
        return piece.boxed && (piece.meetsStatic() || piece.body.isMover);
    }

    /** Builds the chunks near the box that are missing, and returns all that are near. */
    private Collection<Cell> cover(EntityNode node, Layer layer, AABB box) {
        if (layer.toLayer.isEmpty()) {
            return List.of();
        }
        Rect rect = new Rect(
                box.getMinX() * Metres.PIXELS,
                box.getMinY() * Metres.PIXELS,
                box.getWidth() * Metres.PIXELS,
                box.getHeight() * Metres.PIXELS);
        Collection<Cell> near = TileOutlines.chunksNear(
                layer.tiles, layer.toLayer.get().apply(rect).grown(layer.reach), Integer.MAX_VALUE);
        for (Cell chunk : near) {
            layer.chunks.computeIfAbsent(chunk, unused -> build(node, layer, chunk));
        }
        return near;
    }

    /** Every query calls this, so it builds nothing. */
    private boolean isCurrent() {
        int solid = 0;
        for (EntityNode node : world.with(Components.TILES)) {
            TileLayer tiles = node.getOrInitial(Components.TILES);
            if (collides(node, tiles)) {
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
        long cells = layer.tiles.rows().hash(TileOutlines.areaWithMargin(chunk));
        OutlineKey key = new OutlineKey(layer.settings.blank(), layer.settings.tilesets(), chunk, cells);
        for (Edge local : outlines.get(key, unused -> TileOutlines.of(layer.tiles, tilesets, chunk))) {
            Edge edge = local.mapped(layer.settings.toWorld());
            link(edge).ifPresent(link -> edges.add(new EntityBody(node, surface.withOneWay(edge.oneWay()), link)));
        }
        edges.forEach(broadphase::update);
        return new ChunkEdges(cells, edges);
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
                covered.clear();
                each.getValue().edges().forEach(broadphase::remove);
            }
            return remove;
        });
    }
}
