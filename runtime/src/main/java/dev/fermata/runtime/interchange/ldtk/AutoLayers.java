package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.rules.CompiledRules;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.RuleLayer;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.rules.RuleTiles;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns LDtk's auto layers into rule layers. A layer becomes one only if the converted rules give exactly the tiles that
 * it stores, so a level always looks as it did.
 */
final class AutoLayers {
    /** The rules of one definition with one tileset, which a level may choose. */
    private static final class RuleFile {
        final Path path;
        final CompiledRules rules;

        /** By the rule's index and the layer's seed, the cells in which LDtk's noise differs from ours. */
        final Map<Integer, Map<Integer, Set<Cell>>> inverted = new TreeMap<>();

        RuleFile(Path path, RuleSet set) {
            this.path = path;
            rules = new CompiledRules(set);
        }

        RuleSet finished() {
            List<Rule> all = new ArrayList<>(rules.set().rules());
            inverted.forEach((index, bySeed) -> all.set(
                    index,
                    all.get(index)
                            .withInverted(bySeed.entrySet().stream()
                                    .map(each -> Rule.Inverted.of(each.getKey(), each.getValue()))
                                    .toList())));
            return rules.set().withRules(all);
        }
    }

    /** A rule, by its uid, that matched in the cell with this number. */
    private record Match(int rule, int cell) {}

    private final Definitions definitions;
    private final ImportJob job;
    private final Map<List<Integer>, Optional<RuleFile>> files = new LinkedHashMap<>();

    AutoLayers(Definitions definitions, ImportJob job) {
        this.definitions = definitions;
        this.job = job;
    }

    /** The instance of the IntGrid layer from which a layer's rules read, if it has any rules. */
    Optional<MapNode> sourceOf(MapNode layer, MapNode level) {
        MapNode definition = definitions.layer(layer);
        if (!layer.has("__tilesetDefUid")
                || definition.children("autoRuleGroups").stream()
                        .allMatch(group -> group.items("rules").isEmpty())) {
            return Optional.empty();
        }
        int uid = definition.integer("autoSourceLayerDefUid", -1);
        return Stream.concat(
                        Stream.of(layer),
                        level.children("layerInstances").stream().filter(other -> other.integer("layerDefUid") == uid))
                .filter(each -> each.text("__type").equals("IntGrid"))
                .findFirst();
    }

    /** Returns the rule layer, without its source, or reports why the stored tiles must stay. */
    Optional<RuleLayer> convert(MapNode layer, MapNode source, TileLayer values, MapNode level) {
        Definitions.Sheet sheet = definitions.sheet(layer.integer("__tilesetDefUid"), layer);
        RuleFile file = files.computeIfAbsent(
                        List.of(layer.integer("layerDefUid"), layer.integer("__tilesetDefUid")),
                        unused -> read(layer, source, sheet))
                .orElse(null);
        int columns = layer.integer("__cWid");
        int rows = layer.integer("__cHei");
        if (file == null) {
            return Optional.empty();
        }
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > RuleLayer.LARGEST) {
            job.report()
                    .add(
                            layer,
                            "an auto layer of over " + RuleLayer.LARGEST
                                    + " cells a side keeps its tiles, without its rules");
            return Optional.empty();
        }
        RuleLayer settings = new RuleLayer(
                job.project().relative(file.path),
                "",
                layer.integer("seed", 0),
                columns,
                rows,
                skippedGroups(layer, level));
        int size = Definitions.cellSize(layer, "__gridSize");
        RuleTiles chosen = new RuleTiles(file.rules, settings, TileLayer.of(size, size), values, new RuleTiles.Cache());
        if (chosen.hasMoreThan(RuleTiles.MAX_CONVERTED)) {
            job.report()
                    .add(
                            layer,
                            "an auto layer whose rules choose over " + RuleTiles.MAX_CONVERTED
                                    + " tiles keeps those that it has");
            return Optional.empty();
        }
        return agrees(layer, sheet.tileset(), chosen, file, settings) ? Optional.of(settings) : Optional.empty();
    }

    /** Adds the files of rules to the import. Call it after the last level. */
    void finish() {
        files.values()
                .forEach(each -> each.ifPresent(
                        file -> job.files().put(file.path, file.finished().text())));
    }

    /** LDtk's noise isn't ours, so each stored tile of a rule with noise says where that rule has a patch. */
    private boolean agrees(MapNode layer, Tileset tileset, RuleTiles chosen, RuleFile file, RuleLayer settings) {
        Map<StoredTile, Integer> surplus = new HashMap<>();
        Set<Match> matches = new HashSet<>();
        List<MapNode> stored = layer.children("autoLayerTiles");
        for (MapNode tile : stored) {
            surplus.merge(StoredTile.of(tile, tileset), 1, Integer::sum);
            int[] origin = tile.integers("d");
            if (origin.length == 2) {
                matches.add(new Match(origin[0], origin[1]));
            }
        }
        Map<Integer, List<Cell>> inverted = new TreeMap<>();
        RuleSet set = chosen.set();
        int size = chosen.blank().width();
        chosen.inDrawOrder(
                (rule, column, row, inPatch) -> {
                    boolean matched = matches.contains(
                            new Match(set.rules().get(rule).seed(), row * settings.columns() + column));
                    if (matched != inPatch && column < settings.columns() && row < settings.rows()) {
                        inverted.computeIfAbsent(rule, unused -> new ArrayList<>())
                                .add(new Cell(column, row));
                    }
                    return matched;
                },
                (column, row, code, shiftX, shiftY, opacity) -> surplus.merge(
                        new StoredTile(
                                column * size + shiftX - (int) set.offset().x(),
                                row * size + shiftY - (int) set.offset().y(),
                                code,
                                opacity),
                        -1,
                        Integer::sum));
        int missing =
                surplus.values().stream().mapToInt(count -> Math.max(count, 0)).sum();
        int extra =
                surplus.values().stream().mapToInt(count -> Math.max(-count, 0)).sum();
        if (missing + extra > 0) {
            job.report()
                    .add(
                            layer,
                            "the auto layer \"%s\" keeps its tiles, because %s gives %d of those %d, and %d others"
                                    .formatted(
                                            layer.text("__identifier"),
                                            settings.file(),
                                            stored.size() - missing,
                                            stored.size(),
                                            extra));
            return false;
        }
        inverted.forEach((rule, cells) -> file.inverted
                .computeIfAbsent(rule, unused -> new TreeMap<>())
                .computeIfAbsent(
                        settings.seed(),
                        unused ->
                                new TreeSet<>(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column)))
                .addAll(cells));
        return true;
    }

    private Optional<RuleFile> read(MapNode layer, MapNode source, Definitions.Sheet sheet) {
        MapNode definition = definitions.layer(layer);
        MapNode values = definitions.layer(source);
        try {
            RuleSet set = layer.checked(() -> {
                List<Rule> rules = new RuleReader(definition, values, sheet.tileset()).rules();
                return new RuleSet(
                        definitions.intGridTileset(values),
                        sheet.file(),
                        Coordinates.denoise(StackedTileSplitter.pivotShift(
                                definition, Definitions.cellSize(layer, "__gridSize"), sheet.tileset())),
                        opaque(rules, definitions.opaqueTiles(layer.integer("__tilesetDefUid"), layer)),
                        rules);
            });
            return Optional.of(
                    new RuleFile(job.files().reserve("tilesets", layer.text("__identifier"), RuleSet.ENDING), set));
        } catch (BadInput unfit) {
            job.report()
                    .add(
                            definition,
                            "an auto layer keeps its tiles, but its rules are left out: "
                                    + unfit.problem().text());
            return Optional.empty();
        }
    }

    /** The opaque tiles among those of rules that don't stop anyway. */
    private static List<Integer> opaque(List<Rule> rules, String flags) {
        return rules.stream()
                .filter(rule -> !rule.stop())
                .flatMap(rule -> rule.blocks().stream())
                .flatMap(block -> block.codes().stream())
                .filter(code -> code != TileCode.EMPTY)
                .map(TileCode::id)
                .filter(id -> flags.startsWith("1", id))
                .distinct()
                .sorted()
                .toList();
    }

    /** The groups that this level doesn't switch on, or whose biome it doesn't have. */
    private List<String> skippedGroups(MapNode layer, MapNode level) {
        MapNode definition = definitions.layer(layer);
        Set<Integer> switchedOn =
                Arrays.stream(layer.integers("optionalRules")).boxed().collect(Collectors.toSet());
        Optional<List<Value>> biomes = level.children("fieldInstances").stream()
                .filter(field -> definition.has("biomeFieldUid")
                        && field.integer("defUid", -1) == definition.integer("biomeFieldUid"))
                .findFirst()
                .map(field -> field.value("__value") instanceof Value.Items
                        ? field.items("__value")
                        : List.of(field.value("__value")));
        List<MapNode> groups = definition.children("autoRuleGroups");
        List<String> names = RuleReader.groupNames(definition);
        List<String> skipped = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            MapNode group = groups.get(i);
            List<Value> required = group.items("requiredBiomeValues");
            boolean applies = !group.flag("isOptional", false) || switchedOn.contains(group.integer("uid", -1));
            if (!required.isEmpty() && biomes.isPresent()) {
                boolean needsAll = group.integer("biomeRequirementMode", 0) == 1;
                applies = needsAll ? biomes.get().containsAll(required) : !Collections.disjoint(biomes.get(), required);
            }
            if (!applies && !group.items("rules").isEmpty()) {
                skipped.add(names.get(i));
            }
        }
        return skipped;
    }
}
