package dev.fermata.api.pathfinding;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Component;
import dev.fermata.api.Hint;
import dev.fermata.api.host.Require;

/**
 * Says where paths over a tile layer may go, and what each cell costs. A layer without one has the {@link #create default}
 * settings. Costs count in tenths, from 0.1 to 100, and a cost of 0 blocks.
 *
 * @param diagonals a diagonal step costs 1.4 times as much; a hexagonal layer has six directions, whatever this is
 * @param costProperty the property with a tile's cost; a tile without it blocks if it collides, and else costs 1
 * @param emptyCost the cost of a cell without a tile
 */
public record PathGrid(
        Diagonals diagonals,
        String costProperty,
        @Hint(min = 0, max = PathGrid.MAX_COST) double emptyCost) implements Component {
    /** A higher cost counts as this. */
    public static final double MAX_COST = 100;

    /** When a path may step diagonally. */
    public enum Diagonals {
        NEVER,
        /** Only if both cells beside the step are open, so that a body as wide as a cell fits. */
        AROUND_CORNERS,
        /** If at least one of the cells beside the step is open. */
        PAST_CORNERS
    }

    public PathGrid {
        requireNonNull(diagonals, "diagonals");
        requireNonNull(costProperty, "costProperty");
        Require.within("emptyCost", emptyCost, 0, MAX_COST);
    }

    /** Steps diagonally around corners, reads the property {@code "cost"}, and crosses empty cells at a cost of 1. */
    public static PathGrid create() {
        return new PathGrid(Diagonals.AROUND_CORNERS, "cost", 1);
    }

    public PathGrid withDiagonals(Diagonals diagonals) {
        return new PathGrid(diagonals, costProperty, emptyCost);
    }

    public PathGrid withCostProperty(String costProperty) {
        return new PathGrid(diagonals, costProperty, emptyCost);
    }

    public PathGrid withEmptyCost(double emptyCost) {
        return new PathGrid(diagonals, costProperty, emptyCost);
    }
}
