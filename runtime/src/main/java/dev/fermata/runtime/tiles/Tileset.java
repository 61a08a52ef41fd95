package dev.fermata.runtime.tiles;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Hint;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueTypes;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The content of a {@code NAME.tileset.json}: a sheet that is cut into tiles, or a set of single images.
 *
 * @param image the sheet, relative to the project; empty if each tile has an image of its own
 * @param columns the number of columns in the sheet. It is stored so that ids stay the same when the image grows.
 * @param offset moves every tile from its cell's bottom left corner
 * @param tiles the tiles that have settings, sorted by id
 */
public record Tileset(
        @Hint(asset = Hint.Asset.IMAGE) String image,
        int tileWidth,
        int tileHeight,
        int margin,
        int spacing,
        int columns,
        Vec2 offset,
        Fields properties,
        List<TileInfo> tiles,
        List<TerrainSet> terrainSets) {
    public static final String ENDING = ".tileset.json";

    @SuppressWarnings("unused") // ValueTypes reads it by name.
    private static final Tileset START = sheet("", 16, 16, 0, 0, 1);

    private static final RecordType DESCRIPTION = (RecordType) ValueTypes.ofBuiltIn(Tileset.class);

    /** The largest size, margin, spacing or offset, in pixels. */
    private static final int LARGEST = 8192;

    public Tileset {
        if (Math.min(tileWidth, tileHeight) < 1
                || Math.min(margin, spacing) < 0
                || columns < 1
                || DoubleStream.of(tileWidth, tileHeight, margin, spacing, offset.length())
                        .anyMatch(size -> !(size <= LARGEST))) {
            throw new IllegalArgumentException(
                    "a tile's size and the columns are 1 or more, margin and spacing 0 or more, and no size is over "
                            + LARGEST);
        }
        tiles = tiles.stream().sorted(Comparator.comparingInt(TileInfo::id)).toList();
        terrainSets = List.copyOf(terrainSets);
        for (int i = 1; i < tiles.size(); i++) {
            if (tiles.get(i).id() == tiles.get(i - 1).id()) {
                throw new IllegalArgumentException("tile " + tiles.get(i).id() + " is listed twice");
            }
        }
    }

    public static Tileset sheet(String image, int tileWidth, int tileHeight, int margin, int spacing, int columns) {
        return new Tileset(
                image, tileWidth, tileHeight, margin, spacing, columns, Vec2.ZERO, Fields.EMPTY, List.of(), List.of());
    }

    public static Tileset read(Path file) {
        return Format.read(file, Tileset.class);
    }

    /** The file's text, without defaults. */
    public String text() {
        return Format.text(this);
    }

    /** The fields of its file, without the format and without defaults. */
    public Fields toValue() {
        return DESCRIPTION.sparse(DESCRIPTION.toValue(this, References.NONE));
    }

    /** Throws {@link BadValue} if the value isn't a tileset. */
    public static Tileset fromValue(Value value) {
        return (Tileset) requireNonNull(DESCRIPTION.toJava(DESCRIPTION.check(value), null, References.NONE));
    }

    public TileInfo info(int id) {
        TileInfo plain = TileInfo.plain(id);
        int index = Collections.binarySearch(tiles, plain, Comparator.comparingInt(TileInfo::id));
        return index < 0 ? plain : tiles.get(index);
    }

    /** Where a tile's pixels are. The image is empty for an id that a set of images doesn't have. */
    public Sprite sprite(int id) {
        TileInfo info = info(id);
        if (!info.image().isEmpty()) {
            return Sprite.of(info.image()).withRegion(info.region());
        }
        int row = id / columns;
        return Sprite.of(image)
                .withRegion(new Rect(
                        margin + (double) (id % columns) * (tileWidth + spacing),
                        margin + (double) row * (tileHeight + spacing),
                        tileWidth,
                        tileHeight));
    }

    /** How many tiles fit along a sheet's side of this length. */
    public static int fitting(double length, int tile, int margin, int spacing) {
        return (int) Math.max(0, (length - margin + spacing) / (tile + spacing));
    }

    /** The ids of all tiles, given the height of the sheet if there is one. */
    public List<Integer> ids(double sheetHeight) {
        long count = Math.min((long) columns * fitting(sheetHeight, tileHeight, margin, spacing), TileCode.MAX_ID + 1L);
        return image.isEmpty()
                ? tiles.stream().map(TileInfo::id).toList()
                : IntStream.range(0, (int) count).boxed().toList();
    }

    /** Every image that it needs. */
    public List<String> images() {
        return Stream.concat(Stream.of(image), tiles.stream().map(TileInfo::image))
                .filter(each -> !each.isEmpty())
                .distinct()
                .toList();
    }

    /** The most pixels that a tile reaches from its cell's bottom left corner, however it is turned. */
    public double reach() {
        return offset.length()
                + tiles.stream()
                        .mapToDouble(TileInfo::reach)
                        .reduce(StrictMath.hypot(tileWidth, tileHeight), Math::max);
    }

    /** Returns a tileset in which these tiles replace those with the same ids. */
    public Tileset withTiles(List<TileInfo> changed) {
        Map<Integer, TileInfo> all = new TreeMap<>();
        Stream.concat(tiles.stream(), changed.stream()).forEach(tile -> all.put(tile.id(), tile));
        all.values().removeIf(tile -> tile.equals(TileInfo.plain(tile.id())));
        return new Tileset(
                image,
                tileWidth,
                tileHeight,
                margin,
                spacing,
                columns,
                offset,
                properties,
                List.copyOf(all.values()),
                terrainSets);
    }

    /** Returns a tileset in which each of these tiles is changed. */
    public Tileset withEach(Collection<Integer> ids, UnaryOperator<TileInfo> change) {
        return withTiles(ids.stream().map(this::info).map(change).toList());
    }

    public Tileset withTerrainSets(List<TerrainSet> terrainSets) {
        return new Tileset(
                image, tileWidth, tileHeight, margin, spacing, columns, offset, properties, tiles, terrainSets);
    }

    /** Returns a tileset that uses another file wherever this one uses the old image. */
    public Tileset withImage(String old, String file) {
        UnaryOperator<String> swap = each -> each.equals(old) ? file : each;
        List<TileInfo> swapped = tiles.stream()
                .map(tile -> tile.withImage(swap.apply(tile.image()), tile.region()))
                .toList();
        return new Tileset(
                swap.apply(image),
                tileWidth,
                tileHeight,
                margin,
                spacing,
                columns,
                offset,
                properties,
                swapped,
                terrainSets);
    }
}
