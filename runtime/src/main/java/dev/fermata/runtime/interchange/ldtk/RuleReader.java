package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.UniqueNames;
import dev.fermata.runtime.rules.CellCondition;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.RulePattern;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.rules.TileBlock;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Converts the rules of one LDtk layer. What Fermata's rules can't express is refused with a {@link BadValue}. */
final class RuleReader {
    /** In a pattern it stands for any value, and negated for none. */
    private static final int ANY_VALUE = 1_000_001;

    /** A pattern names the group of values with uid N as N + 1 times this. */
    private static final int GROUP_STEP = 1000;

    private final MapNode definition;
    private final MapNode source;
    private final Tileset tileset;

    /** The source is the definition of the IntGrid layer with the values. */
    RuleReader(MapNode definition, MapNode source, Tileset tileset) {
        this.definition = definition;
        this.source = source;
        this.tileset = tileset;
    }

    /** The names of a layer's groups of rules, in their order. Groups of one name get numbers. */
    static List<String> groupNames(MapNode definition) {
        UniqueNames names = new UniqueNames();
        return definition.children("autoRuleGroups").stream()
                .map(group -> names.unique(group.text("name", "").isEmpty() ? "Group" : group.text("name"), ""))
                .toList();
    }

    List<Rule> rules() {
        List<MapNode> groups = definition.children("autoRuleGroups");
        List<String> names = groupNames(definition);
        List<Rule> rules = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            MapNode group = groups.get(i);
            boolean active = group.flag("active", true) || group.flag("isOptional", false);
            for (MapNode rule : group.children("rules")) {
                Limits.require(rules.size() + 1, RuleSet.MAX_RULES, "rules");
                rules.add(rule(rule, names.get(i), active));
            }
        }
        return rules;
    }

    private Rule rule(MapNode rule, String group, boolean groupActive) {
        boolean stamp = rule.text("tileMode", "Single").equals("Stamp");
        Vec2 least = rule.point("tileRandomXMin", "tileRandomYMin");
        Vec2 offset = rule.point("tileXOffset", "tileYOffset").plus(least);
        if (stamp) {
            offset = offset.plus(definition.point("tilePivotX", "tilePivotY").times(definition.integer("gridSize")));
        }
        RulePattern pattern = new RulePattern(
                rule.integer("size"),
                Arrays.stream(rule.integers("pattern"))
                        .mapToObj(this::condition)
                        .toList());
        return new Rule(
                pattern.rows(),
                choices(rule, stamp).stream()
                        .filter(ids -> !ids.isEmpty())
                        .map(this::block)
                        .toList(),
                group,
                groupActive && rule.flag("active", true),
                rule.number("chance", 1),
                rule.flag("flipX", false),
                rule.flag("flipY", false),
                rule.flag("breakOnMatch", false),
                rule.integer("outOfBoundsValue", Rule.NO_MATCH),
                rule.integer("uid"),
                new Cell(rule.integer("xModulo", 1), rule.integer("yModulo", 1)),
                new Cell(rule.integer("xOffset", 0), rule.integer("yOffset", 0)),
                switch (rule.text("checker", "None")) {
                    case "Horizontal" -> Rule.Stagger.ROWS;
                    case "Vertical" -> Rule.Stagger.COLUMNS;
                    default -> Rule.Stagger.NONE;
                },
                stamp ? rule.point("pivotX", "pivotY") : Vec2.ZERO,
                offset,
                rule.point("tileRandomXMax", "tileRandomYMax").minus(least),
                rule.number("alpha", 1),
                rule.flag("perlinActive", false)
                        ? Math.max(1, Math.min(Math.rint(1 / rule.number("perlinScale", 0.2)), Rule.LARGEST))
                        : 0,
                List.of());
    }

    private CellCondition condition(int number) {
        int named = Math.abs(number);
        CellCondition condition = named == 0
                ? CellCondition.ANYTHING
                : named == ANY_VALUE
                        ? CellCondition.ANY_VALUE
                        : named < GROUP_STEP ? CellCondition.of(named) : group(named / GROUP_STEP - 1);
        return number < 0 ? condition.opposite() : condition;
    }

    /** A group without values becomes the highest value, which is as good as never painted. */
    private CellCondition group(int uid) {
        List<Integer> members = source.children("intGridValues").stream()
                .filter(value -> value.integer("groupUid", 0) == uid)
                .map(value -> value.integer("value"))
                .toList();
        return members.isEmpty() ? CellCondition.of(CellCondition.MAX_VALUE) : new CellCondition(members, false);
    }

    /** Before LDtk 1.5, a rule had one list of tiles: either its one stamp, or the single tiles to choose from. */
    private static List<List<Integer>> choices(MapNode rule, boolean stamp) {
        if (rule.has("tileRectsIds")) {
            return rule.items("tileRectsIds").stream()
                    .map(ids -> Arrays.stream(
                                    rule.with(Fields.of("tileRectsIds", ids)).integers("tileRectsIds"))
                            .boxed()
                            .toList())
                    .toList();
        }
        List<Integer> ids = Arrays.stream(rule.integers("tileIds")).boxed().toList();
        return stamp ? List.of(ids) : ids.stream().map(List::of).toList();
    }

    private String block(List<Integer> ids) {
        Map<Cell, Integer> places = new HashMap<>();
        ids.forEach(id -> places.put(
                new Cell(id % tileset.columns(), id / tileset.columns()), TileCode.id(TileCode.of(0, id, 0))));
        Area area = places.keySet().stream()
                .map(cell -> Area.between(cell, cell))
                .reduce(Area::union)
                .orElseThrow();
        return TileBlock.of(area, cell -> Optional.ofNullable(places.get(cell))).text();
    }
}
