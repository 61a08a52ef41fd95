package dev.fermata.runtime.rules;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;

/** Applies the rules to the cells of one chunk. */
final class ChunkMatcher {
    /** The most tiles that the rules place for one cell. Further ones are dropped. */
    private static final int MOST_PER_CELL = TileBlock.LARGEST * TileBlock.LARGEST;

    private final RuleTiles.Style style;
    private final CompiledRules rules;
    private final int seed;
    private final ValueWindow window;
    private final RuleTiles.Patches patches;
    private final boolean endless;
    private final boolean[] skipped;
    private final ChunkTiles chosen;
    private int cellLimit;

    private ChunkMatcher(RuleTiles.Style style, Cells values, Cell chunk, RuleTiles.Patches patches) {
        this.style = style;
        this.patches = patches;
        rules = style.rules();
        RuleLayer settings = style.settings();
        seed = settings.seed();
        window = new ValueWindow(values, style.valueTileset(), settings.level(), chunk);
        endless = settings.level().isEmpty();
        skipped = new boolean[rules.rules.size()];
        for (int i = 0; i < skipped.length; i++) {
            skipped[i] = settings.skip().contains(rules.rules.get(i).rule.group());
        }
        chosen = new ChunkTiles(chunk);
    }

    static ChunkTiles match(RuleTiles.Style style, Cells values, Cell chunk, RuleTiles.Patches patches) {
        ChunkMatcher matcher = new ChunkMatcher(style, values, chunk, patches);
        for (int row = chunk.row(); row < chunk.row() + Cells.CHUNK; row++) {
            for (int column = chunk.column(); column < chunk.column() + Cells.CHUNK; column++) {
                matcher.matchCell(column, row);
            }
            matcher.chosen.endRow(row);
        }
        return matcher.chosen;
    }

    private void matchCell(int column, int row) {
        int place = window.placeOf(column, row);
        if (window.values[place] == CompiledRule.OUTSIDE) {
            return;
        }
        cellLimit = chosen.count() + MOST_PER_CELL;
        for (int index : rules.candidates(window.values[place])) {
            if (!skipped[index] && apply(index, place, column, row)) {
                return;
            }
        }
    }

    /** Tries a rule in each of its mirrors, and says whether the cell is finished. */
    private boolean apply(int index, int place, int column, int row) {
        CompiledRule rule = rules.rules.get(index);
        boolean covered = false;
        for (int mirror : rule.mirrors) {
            if (rule.matches(window.values, place, mirror)) {
                if (!rule.isDue(seed, column, row)
                        // Without edges, such a rule would fill the whole plane.
                        || (endless && rule.matchesNothing && !window.hasValueNear(place, rule.radius))
                        || (rule.rule.patches() > 0
                                && !patches.allow(index, column, row, rule.inPatch(seed, column, row)))) {
                    return false;
                }
                covered |= place(index, rule, mirror, column, row);
                if (rule.rule.stop()) {
                    return true;
                }
            }
        }
        return covered && rule.canCover();
    }

    /** Adds one of the rule's blocks, and says whether it has an opaque tile. */
    private boolean place(int index, CompiledRule compiled, int mirror, int column, int row) {
        Rule rule = compiled.rule;
        int ruleSeed = seed + rule.seed();
        TileBlock block = compiled.blocks.get(CellRandom.below(compiled.blocks.size(), ruleSeed + mirror, column, row));
        int shiftX = (int) rule.offset().x()
                + CellRandom.below((int) rule.scatter().x() + 1, ruleSeed + mirror, column, row);
        int shiftY =
                (int) rule.offset().y() + CellRandom.below((int) rule.scatter().y() + 1, ruleSeed + 1, column, row);
        int flips = ((mirror & 1) == 0 ? 0 : TileCode.FLIP_X) | ((mirror & 2) == 0 ? 0 : TileCode.FLIP_Y);
        Vec2 common = rules.set().offset();
        boolean opaque = false;
        for (int y = 0; y < block.height(); y++) {
            for (int x = 0; x < block.width(); x++) {
                int code = block.at(x, y);
                if (code != TileCode.EMPTY && chosen.count() < cellLimit) {
                    int right = (int) ((x - rule.pivot().x() * (block.width() - 1))
                            * style.blank().width());
                    int down = (int) ((y - rule.pivot().y() * (block.height() - 1))
                            * style.blank().height());
                    chosen.add(
                            index,
                            column,
                            code ^ flips,
                            (int) common.x() + CompiledRule.signX(mirror) * (right + shiftX),
                            (int) common.y() + CompiledRule.signY(mirror) * (down + shiftY));
                    opaque |= !rule.stop() && rules.opaque.contains(TileCode.id(code));
                }
            }
        }
        return opaque;
    }
}
