package dev.fermata.runtime.rules;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Places tiles wherever the values around a cell match a pattern.
 *
 * @param pattern the rows of a {@link RulePattern}
 * @param tiles {@link TileBlock}s, of which each match takes one at random
 * @param group a name that several rules may share, by which a layer can skip them
 * @param flipX also tries the pattern mirrored sideways, and then mirrors the tiles
 * @param stop a match keeps later rules from the cell
 * @param outside the value that empty cells beyond the level's edges count as, or {@link #NO_MATCH}
 * @param seed sets its chances apart from those of other rules
 * @param every it applies in every so many columns and rows, starting at {@code phase}
 * @param stagger shifts every second row or column of those by a cell
 * @param pivot the point of a block that is on the matched cell, from 0 to 1 each way
 * @param offset moves the tiles, in pixels
 * @param scatter moves them further by up to this many pixels, at random
 * @param patches keeps the rule to patches of about this many cells across; 0 for everywhere
 * @param inverted where imported levels have other patches than the noise gives
 */
public record Rule(
        List<String> pattern,
        List<String> tiles,
        String group,
        boolean enabled,
        double chance,
        boolean flipX,
        boolean flipY,
        boolean stop,
        int outside,
        int seed,
        Cell every,
        Cell phase,
        Stagger stagger,
        Vec2 pivot,
        Vec2 offset,
        Vec2 scatter,
        double opacity,
        double patches,
        List<Inverted> inverted) {
    /** As {@code outside}, it makes a pattern fail that asks about a cell beyond the edges. */
    public static final int NO_MATCH = -1;

    /** The largest offset and scatter in pixels, and the largest step, phase and patch in cells. */
    public static final int LARGEST = 256;

    public static final int MAX_CHOICES = 256;

    /** Matches any value, and places nothing. */
    public static final Rule START = new Rule(
            List.of("*"),
            List.of(),
            "",
            true,
            1,
            false,
            false,
            true,
            0,
            0,
            new Cell(1, 1),
            new Cell(0, 0),
            Stagger.NONE,
            Vec2.ZERO,
            Vec2.ZERO,
            Vec2.ZERO,
            1,
            0,
            List.of());

    /** Which lines of a repeating rule are shifted. */
    public enum Stagger {
        NONE,
        ROWS,
        COLUMNS
    }

    /**
     * The cells in which the noise counts the other way, on layers with this seed.
     *
     * @param cells as in {@code 3,4 5,4}
     */
    public record Inverted(int seed, String cells) {
        public Inverted {
            parse(cells);
        }

        public static Inverted of(int seed, Collection<Cell> cells) {
            return new Inverted(
                    seed,
                    cells.stream().map(cell -> cell.column() + "," + cell.row()).collect(Collectors.joining(" ")));
        }

        /** Returns each cell as its row times {@link RuleLayer#LARGEST} plus its column, sorted. */
        static int[] parse(String cells) {
            Pattern cell = Pattern.compile("(\\d{1,4}),(\\d{1,4})");
            return Pattern.compile("\\s+")
                    .splitAsStream(cells)
                    .filter(word -> !word.isEmpty())
                    .map(cell::matcher)
                    .mapToInt(word -> {
                        if (!word.matches()
                                || Math.max(Integer.parseInt(word.group(1)), Integer.parseInt(word.group(2)))
                                        >= RuleLayer.LARGEST) {
                            throw new IllegalArgumentException(
                                    "cells are listed as in \"3,4 5,4\", below " + RuleLayer.LARGEST);
                        }
                        return Integer.parseInt(word.group(2)) * RuleLayer.LARGEST + Integer.parseInt(word.group(1));
                    })
                    .sorted()
                    .toArray();
        }
    }

    public Rule {
        pattern = RulePattern.parse(pattern).rows();
        Limits.require(tiles.size(), MAX_CHOICES, "choices of tiles in a rule");
        tiles = tiles.stream().map(text -> TileBlock.parse(text).text()).toList();
        requireRange("chance", 0, 1, chance);
        requireRange("opacity", 0, 1, opacity);
        requireRange("pivot", 0, 1, pivot.x(), pivot.y());
        requireRange("outside", NO_MATCH, CellCondition.MAX_VALUE, outside);
        requireRange("every", 1, LARGEST, every.column(), every.row());
        requireRange("phase", -LARGEST, LARGEST, phase.column(), phase.row());
        requireRange("offset", -LARGEST, LARGEST, offset.x(), offset.y());
        requireRange("scatter", 0, LARGEST, scatter.x(), scatter.y());
        if (patches != 0) {
            requireRange("patches is 0, or", 1, LARGEST, patches);
        }
        inverted = List.copyOf(inverted);
    }

    /** Returns a copy with one field changed. A value that doesn't fit is refused with a {@link BadValue}. */
    public Rule with(String field, Value value) {
        return with(Fields.of(field, value));
    }

    /** Returns a copy with these fields changed. */
    public Rule with(Fields changes) {
        RecordType type = RuleSet.RULE;
        return (Rule) type.toJava(type.check(toValue().withAll(changes)), null, References.NONE);
    }

    public Rule withPattern(RulePattern changed) {
        return with("pattern", Value.Items.of(changed.rows().stream().map(Value::of)));
    }

    public Rule withBlocks(List<TileBlock> blocks) {
        return with("tiles", Value.Items.of(blocks.stream().map(block -> Value.of(block.text()))));
    }

    public Rule withInverted(List<Inverted> changed) {
        return new Rule(
                pattern, tiles, group, enabled, chance, flipX, flipY, stop, outside, seed, every, phase, stagger, pivot,
                offset, scatter, opacity, patches, changed);
    }

    public Fields toValue() {
        return RuleSet.RULE.toValue(this, References.NONE);
    }

    public RulePattern parsedPattern() {
        return RulePattern.parse(pattern);
    }

    public List<TileBlock> blocks() {
        return tiles.stream().map(TileBlock::parse).toList();
    }

    private static void requireRange(String name, int least, int most, double... numbers) {
        if (!Arrays.stream(numbers).allMatch(number -> number >= least && number <= most)) {
            throw new IllegalArgumentException(name + " goes from " + least + " to " + most);
        }
    }
}
