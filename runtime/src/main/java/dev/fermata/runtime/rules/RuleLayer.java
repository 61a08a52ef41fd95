package dev.fermata.runtime.rules;

import dev.fermata.api.Component;
import dev.fermata.api.Hint;
import dev.fermata.runtime.cells.Area;
import java.util.List;
import java.util.Optional;

/**
 * Makes an entity's tile layer show the tiles that rules choose, in place of its values.
 *
 * @param file the rules, relative to the project
 * @param source the entity whose tile layer holds the values; empty for this one
 * @param seed decides every chance
 * @param columns with {@code rows}, the level's size from the origin; 0 for a level without edges
 * @param skip the groups of rules that this layer doesn't use
 */
public record RuleLayer(
        @Hint(asset = Hint.Asset.RULES) String file,
        @Hint(entity = true) String source,
        int seed,

        @Hint(row = "Level size", min = 0, max = RuleLayer.LARGEST)
        int columns,

        @Hint(row = "Level size", min = 0, max = RuleLayer.LARGEST)
        int rows,

        List<String> skip)
        implements Component {
    /** The most columns or rows of a level with edges. */
    public static final int LARGEST = 4096;

    public RuleLayer {
        if (Math.min(columns, rows) < 0 || Math.max(columns, rows) > LARGEST) {
            throw new IllegalArgumentException("columns and rows go from 0 to " + LARGEST);
        }
        skip = List.copyOf(skip);
    }

    public static RuleLayer of(String file) {
        return new RuleLayer(file, "", 0, 0, 0, List.of());
    }

    public RuleLayer withSource(String source) {
        return new RuleLayer(file, source, seed, columns, rows, skip);
    }

    /** The level's cells, if it has edges. */
    public Optional<Area> level() {
        return columns == 0 || rows == 0 ? Optional.empty() : Optional.of(new Area(0, 0, columns - 1, rows - 1));
    }
}
