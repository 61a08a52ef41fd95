package dev.fermata.editor.panel.rules;

import dev.fermata.api.Cell;
import dev.fermata.editor.palette.PaletteModel;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.rules.CellCondition;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.RulePattern;
import dev.fermata.runtime.rules.TileBlock;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes the rules for the usual picture of a wall. Its slots are laid out as on a sheet: a patch of three by three, a
 * fourth column and row for strips one tile thick, and two by two inner corners to their right.
 */
final class WallWizardModel implements PaletteModel {
    static final Area PATCH = new Area(0, 0, 3, 3);
    static final Area INNER_CORNERS = new Area(5, 0, 6, 1);
    static final List<Cell> SLOTS =
            Stream.of(PATCH, INNER_CORNERS).flatMap(Area::cells).toList();

    /** The column or row of the strips, which are open on both sides. */
    private static final int STRIP = 3;

    private final TilesetLayout layout;
    private final RulesModel target;
    private final NamedValue value;
    private final Trigger changed = new Trigger();
    private final Map<Cell, Integer> tiles = new HashMap<>();
    private Cell slot = PATCH.corner();
    private Optional<Area> chosen = Optional.empty();

    /** It starts with the tiles of those rules that it made earlier. */
    WallWizardModel(TilesetLayout layout, NamedValue value, RulesModel target) {
        this.layout = layout;
        this.value = value;
        this.target = target;
        target.rules()
                .forEach(rule -> slotOf(rule)
                        .ifPresent(place -> tiles.put(
                                place, TileCode.id(rule.blocks().get(0).at(0, 0)))));
    }

    /** Replaces the rules that it made earlier, as one step of undo. */
    void apply() {
        if (tiles.isEmpty()) {
            throw new BadInput("Choose the wall's tiles in the sheet first.");
        }
        target.replace("Make wall rules", rule -> slotOf(rule).isPresent(), rules());
    }

    /** A rule that has been given more tiles or other settings is the user's, and has no slot. */
    private Optional<Cell> slotOf(Rule rule) {
        List<TileBlock> blocks = rule.blocks();
        int code = blocks.isEmpty() ? TileCode.EMPTY : blocks.get(0).at(0, 0);
        return SLOTS.stream()
                .filter(place ->
                        code != TileCode.EMPTY && patternOf(place).rows().equals(rule.pattern()))
                .filter(place -> rule.equals(
                        ruleFor(place, TileCode.id(code), rule.flipX()).with("seed", Value.of(rule.seed()))))
                .findFirst();
    }

    private Rule ruleFor(Cell place, int tile, boolean mirrored) {
        return Rule.START
                .withPattern(patternOf(place))
                .withBlocks(List.of(new TileBlock(1, List.of(TileCode.of(0, tile, 0)))))
                .with(Fields.of("group", Value.of(value.name())).with("flipX", Value.of(mirrored)));
    }

    @Override
    public Trigger changed() {
        return changed;
    }

    @Override
    public Optional<TilesetLayout> layout() {
        return Optional.of(layout);
    }

    @Override
    public Optional<Area> chosenArea() {
        return chosen;
    }

    /** Fills the slots from the present one on. After a single tile, the next slot takes its turn. */
    @Override
    public void choose(Area block) {
        Area part = PATCH.contains(slot.column(), slot.row()) ? PATCH : INNER_CORNERS;
        block.cells().forEach(cell -> {
            Cell target = slot.plus(cell.column() - block.left(), cell.row() - block.top());
            if (part.contains(target.column(), target.row())) {
                layout.idAt(cell).ifPresent(id -> tiles.put(target, id));
            }
        });
        chosen = Optional.of(block);
        chooseSlot(block.size() == 1 ? SLOTS.get((SLOTS.indexOf(slot) + 1) % SLOTS.size()) : slot);
    }

    Cell slot() {
        return slot;
    }

    void chooseSlot(Cell next) {
        if (SLOTS.contains(next)) {
            slot = next;
            changed.emit();
        }
    }

    void clear(Cell place) {
        tiles.remove(place);
        chooseSlot(place);
    }

    Optional<Integer> tileIn(Cell place) {
        return Optional.ofNullable(tiles.get(place));
    }

    /** Rules that ask for more open sides come first, so an empty slot falls back to a tile with fewer edges. */
    List<Rule> rules() {
        return SLOTS.stream()
                .filter(tiles::containsKey)
                .sorted(Comparator.comparingDouble(each -> -openSides(each)))
                .map(each -> ruleFor(each, tileIn(each).orElseThrow(), !tiles.containsKey(mirrorOf(each))))
                .toList();
    }

    /** The pattern of a slot, in which the neighbours that must be open are anything but the value. */
    RulePattern patternOf(Cell place) {
        Set<Cell> open = openNeighbours(place);
        return RulePattern.of(
                open.isEmpty() ? 1 : 3,
                cell -> cell.equals(new Cell(0, 0))
                        ? CellCondition.of(value.id())
                        : open.contains(cell) ? CellCondition.of(value.id()).opposite() : CellCondition.ANYTHING);
    }

    /** Inner corners are laid out around a hole, so the top left one is open at its bottom right. */
    static Set<Cell> openNeighbours(Cell place) {
        if (isInnerCorner(place)) {
            return Set.of(new Cell(place.column() == INNER_CORNERS.left() ? 1 : -1, place.row() == 0 ? 1 : -1));
        }
        return Stream.concat(
                        openEnds(place.column()).map(step -> new Cell(step, 0)),
                        openEnds(place.row()).map(step -> new Cell(0, step)))
                .collect(Collectors.toSet());
    }

    private static Stream<Integer> openEnds(int line) {
        return line == STRIP ? Stream.of(-1, 1) : line == 1 ? Stream.empty() : Stream.of(line - 1);
    }

    /** An inner corner comes after every edge, and before the middle. */
    private static double openSides(Cell place) {
        return isInnerCorner(place) ? 0.5 : openNeighbours(place).size();
    }

    private static boolean isInnerCorner(Cell place) {
        return INNER_CORNERS.contains(place.column(), place.row());
    }

    private static Cell mirrorOf(Cell place) {
        int column = place.column();
        return new Cell(
                isInnerCorner(place)
                        ? INNER_CORNERS.left() + INNER_CORNERS.right() - column
                        : column == STRIP ? STRIP : 2 - column,
                place.row());
    }
}
