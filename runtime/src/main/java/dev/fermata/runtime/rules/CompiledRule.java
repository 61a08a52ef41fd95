package dev.fermata.runtime.rules;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A rule in the form in which it is quick to match. A mirror is a bit mask: 1 for sideways, 2 for upside down. */
final class CompiledRule {
    /** The mark of an empty cell beyond the level's edges. */
    static final int OUTSIDE = CellCondition.MAX_VALUE + 1;

    final Rule rule;
    final List<TileBlock> blocks;
    final int radius;

    /** The mirrors in which the pattern is tried. */
    final int[] mirrors;

    /** Whether the pattern matches where nothing is painted. */
    final boolean matchesNothing;

    /** For each mirror, the distances in a {@link ValueWindow} of the cells that the pattern asks about. */
    private final int[][] steps = new int[4][];

    /** The values that each of those cells accepts. */
    private final BitSet[] accepted;

    private final BitSet middle;
    private final Map<Integer, int[]> inverted = new HashMap<>();

    CompiledRule(Rule rule) {
        this.rule = rule;
        blocks = rule.blocks();
        RulePattern pattern = rule.parsedPattern();
        radius = pattern.radius();
        mirrors = IntStream.range(0, 4)
                .filter(mirror -> (rule.flipX() || (mirror & 1) == 0) && (rule.flipY() || (mirror & 2) == 0))
                .toArray();
        matchesNothing = pattern.cells().stream().allMatch(condition -> condition.accepts(0));
        Cell origin = new Cell(0, 0);
        List<Cell> asked = Area.of(origin)
                .grown(radius)
                .cells()
                .filter(place -> !place.equals(origin) && !pattern.at(place).equals(CellCondition.ANYTHING))
                .toList();
        middle = accepted(pattern.at(origin), rule.outside());
        accepted = asked.stream()
                .map(place -> accepted(pattern.at(place), rule.outside()))
                .toArray(BitSet[]::new);
        Arrays.setAll(
                steps,
                mirror -> asked.stream()
                        .mapToInt(place ->
                                signY(mirror) * place.row() * ValueWindow.SIDE + signX(mirror) * place.column())
                        .toArray());
        rule.inverted().forEach(each -> inverted.put(each.seed(), Rule.Inverted.parse(each.cells())));
    }

    static int signX(int mirror) {
        return (mirror & 1) == 0 ? 1 : -1;
    }

    static int signY(int mirror) {
        return (mirror & 2) == 0 ? 1 : -1;
    }

    boolean acceptsInMiddle(int value) {
        return middle.get(value);
    }

    /** Whether the cells around this place of a window match. The middle isn't tested. */
    boolean matches(int[] window, int place, int mirror) {
        int[] distances = steps[mirror];
        for (int i = 0; i < distances.length; i++) {
            if (!accepted[i].get(window[place + distances[i]])) {
                return false;
            }
        }
        return true;
    }

    /** Whether the rule's repetition and its chance allow it in a cell. */
    boolean isDue(int layerSeed, int column, int row) {
        Cell every = rule.every();
        int across = rule.stagger() == Rule.Stagger.ROWS
                ? column + (Math.floorDiv(row, every.row()) & 1)
                : column - rule.phase().column();
        int down = rule.stagger() == Rule.Stagger.COLUMNS
                ? row + (Math.floorDiv(column, every.column()) & 1)
                : row - rule.phase().row();
        return across % every.column() == 0
                && down % every.row() == 0
                && (rule.chance() == 1
                        || CellRandom.below(100, layerSeed + rule.seed(), column, row) < rule.chance() * 100);
    }

    boolean inPatch(int layerSeed, int column, int row) {
        int[] cells = inverted.get(layerSeed);
        boolean invert = cells != null
                && Math.min(column, row) >= 0
                && Math.max(column, row) < RuleLayer.LARGEST
                && Arrays.binarySearch(cells, row * RuleLayer.LARGEST + column) >= 0;
        return CellRandom.inPatch(rule.patches(), layerSeed + rule.seed(), column, row) != invert;
    }

    /** Whether its tiles lie on the grid and are drawn at full strength. */
    boolean canCover() {
        return rule.opacity() == 1
                && rule.offset().length() == 0
                && rule.scatter().length() == 0;
    }

    /** The most pixels by which a tile is moved from the matched cell, if cells have this size. */
    double reach(int cellSize) {
        int cells = blocks.stream()
                .mapToInt(block -> Math.max(block.width(), block.height()) - 1)
                .max()
                .orElse(0);
        return (double) cells * cellSize
                + rule.offset().length()
                + rule.scatter().length();
    }

    private static BitSet accepted(CellCondition condition, int outside) {
        BitSet values = new BitSet(OUTSIDE + 1);
        condition.values().forEach(values::set);
        if (condition.negated()) {
            values.flip(0, OUTSIDE);
        }
        values.set(OUTSIDE, outside != Rule.NO_MATCH && condition.accepts(outside));
        return values;
    }
}
