package dev.fermata.runtime.tiles;

import dev.fermata.api.Hint;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.value.Fields;
import java.util.List;
import java.util.stream.Stream;

/**
 * The settings of one tile in a tileset.
 *
 * @param image the tile's own image, in a set of images; {@code region} is then the part of it to draw
 * @param polygons its collision in the tile's own pixels, which may be concave; with neither these nor polylines it
 *     fills its cell
 * @param polylines open lines that collide, in the same pixels
 * @param frames its animation
 * @param weight how often random and terrain brushes choose it, relative to other tiles
 */
public record TileInfo(
        int id,
        @Hint(asset = Hint.Asset.IMAGE) String image,
        Rect region,
        Collision collision,
        List<List<Vec2>> polygons,
        List<List<Vec2>> polylines,
        List<Shown> frames,
        double weight,
        Fields properties) {
    @SuppressWarnings("unused") // ValueTypes reads it by name.
    private static final TileInfo START = plain(0);

    /** What a tile stops. */
    public enum Collision {
        NONE,
        SOLID,
        /** Stops only what lands on its top. */
        ONE_WAY
    }

    /** One frame of an animation: a tile of the same tileset, for a time. */
    public record Shown(int tile, double seconds) {
        public Shown {
            if (tile < 0 || tile > TileCode.MAX_ID || !(seconds > 0 && Double.isFinite(seconds))) {
                throw new IllegalArgumentException("a frame needs a tile's id, and seconds above 0");
            }
        }
    }

    public TileInfo {
        if (id < 0 || id > TileCode.MAX_ID || !(weight >= 0 && Double.isFinite(weight))) {
            throw new IllegalArgumentException("id goes from 0 to " + TileCode.MAX_ID + ", and weight is 0 or more");
        }
        if (!image.isEmpty()
                && !(Math.min(region.x(), region.y()) >= 0 && Math.min(region.width(), region.height()) >= 1)) {
            throw new IllegalArgumentException("a tile with an image of its own needs a region of it");
        }
        polygons = checked(polygons, 3, "polygon");
        polylines = checked(polylines, 2, "polyline");
        frames = List.copyOf(frames);
    }

    public static TileInfo plain(int id) {
        return new TileInfo(id, "", Rect.EMPTY, Collision.NONE, List.of(), List.of(), List.of(), 1, Fields.EMPTY);
    }

    /** Returns the id of the tile that the animation shows at this time. */
    public int shownAt(double seconds) {
        // The epsilon keeps a time that is exactly on an edge from showing the frame before, by rounding.
        double left =
                (seconds + 1e-9) % frames.stream().mapToDouble(Shown::seconds).sum();
        for (Shown frame : frames) {
            left -= frame.seconds();
            if (left < 0) {
                return frame.tile();
            }
        }
        return id;
    }

    /** Whether its collision, if it has any, is its whole cell. */
    public boolean fillsCell() {
        return polygons.isEmpty() && polylines.isEmpty();
    }

    double reach() {
        return Stream.concat(polygons.stream(), polylines.stream())
                .flatMap(List::stream)
                .mapToDouble(Vec2::length)
                .reduce(StrictMath.hypot(region.width(), region.height()), Math::max);
    }

    public TileInfo withImage(String image, Rect region) {
        return new TileInfo(id, image, region, collision, polygons, polylines, frames, weight, properties);
    }

    /** It keeps its shape. */
    public TileInfo withCollision(Collision collision) {
        return new TileInfo(id, image, region, collision, polygons, polylines, frames, weight, properties);
    }

    /** The polygons replace its polylines too. */
    public TileInfo withCollision(Collision collision, List<List<Vec2>> polygons) {
        return new TileInfo(id, image, region, collision, polygons, List.of(), frames, weight, properties);
    }

    public TileInfo withPolylines(List<List<Vec2>> polylines) {
        return new TileInfo(id, image, region, collision, polygons, polylines, frames, weight, properties);
    }

    public TileInfo withFrames(List<Shown> frames) {
        return new TileInfo(id, image, region, collision, polygons, polylines, frames, weight, properties);
    }

    public TileInfo withWeight(double weight) {
        return new TileInfo(id, image, region, collision, polygons, polylines, frames, weight, properties);
    }

    public TileInfo withProperties(Fields properties) {
        return new TileInfo(id, image, region, collision, polygons, polylines, frames, weight, properties);
    }

    private static List<List<Vec2>> checked(List<List<Vec2>> outlines, int leastCorners, String kind) {
        for (List<Vec2> outline : outlines) {
            if (outline.size() < leastCorners || outline.stream().anyMatch(corner -> !(corner.length() < 1e5))) {
                throw new IllegalArgumentException(
                        "a " + kind + " needs " + leastCorners + " corners or more, near its tile");
            }
        }
        return outlines.isEmpty()
                ? List.of()
                : outlines.stream().map(List::copyOf).toList();
    }
}
