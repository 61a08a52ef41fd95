package dev.fermata.runtime.interchange.convert;

import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.List;

/** The tags and properties that hold imported data for which there is no component. An export reads them back. */
public final class ImportProperties {
    /** The tag of the entity that holds a map's or a level's properties, including the five that follow. */
    public static final String MAP = "map";

    public static final String COLUMNS = "mapColumns";
    public static final String ROWS = "mapRows";
    public static final String CELL_WIDTH = "mapCellWidth";
    public static final String CELL_HEIGHT = "mapCellHeight";
    public static final String INFINITE = "mapInfinite";

    /** The property that lists the levels which LDtk says touch this one. */
    public static final String NEIGHBORS = "neighbours";

    /** The tag of a group, an object layer or an image layer. */
    public static final String LAYER = "layer";

    /** Properties of an image layer that earlier releases imported. They are exported, but repeat nothing. */
    public static final String REPEAT_X = "repeatX";

    public static final String REPEAT_Y = "repeatY";

    /** The tag of a layer whose cells hold data values. They don't count as tiles. */
    public static final String DATA = "data";

    /** Properties that hold an outline's points, relative to its entity. */
    public static final String POLYLINE = "polyline";

    public static final String POLYGON = "polygon";

    /** The property that holds the class of a tile or a tileset. */
    public static final String CLASS = "class";

    /** The class of a tile's collision shape that stops only what lands on it. */
    public static final String ONE_WAY = "oneWay";

    /** Each choice stores its options, so longer lists are left out. */
    private static final int MAX_OPTIONS = 256;

    private ImportProperties() {}

    /** The options that a choice keeps of an enum's values. */
    public static List<String> options(List<String> values, MapNode definition, ConversionReport report) {
        if (values.size() > MAX_OPTIONS) {
            report.add(definition, "a choice of an enum with over " + MAX_OPTIONS + " values has no list of options");
            return List.of();
        }
        return List.copyOf(values);
    }

    /** A map's size in cells, and a cell's in pixels. */
    public static Fields size(int columns, int rows, int cellWidth, int cellHeight) {
        return Fields.of(COLUMNS, Value.of(columns))
                .with(ROWS, Value.of(rows))
                .with(CELL_WIDTH, Value.of(cellWidth))
                .with(CELL_HEIGHT, Value.of(cellHeight));
    }
}
