package dev.fermata.runtime.levels;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.api.level.Neighbor;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueTypes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The content of a project's {@code fermata.world.json}: where its levels lie.
 *
 * @param levels of two entries for one scene, the first counts
 */
public record WorldMap(List<PlacedLevel> levels) {
    /** The file's path in its project. */
    public static final String FILE = "fermata.world.json";

    public static final int MAX_LEVELS = 10_000;

    public static final WorldMap EMPTY = new WorldMap(List.of());

    public WorldMap {
        Limits.require(levels.size(), MAX_LEVELS, "levels");
        levels = List.copyOf(levels);
    }

    /** A project without the file has an empty world. */
    public static WorldMap read(Project project) {
        Path file = project.resolveExactly(FILE);
        return Files.exists(file) ? Format.read(file, WorldMap.class) : EMPTY;
    }

    /** The reverse of {@link #toValue}. */
    public static WorldMap fromValue(Value value) {
        return (WorldMap) requireNonNull(description().toJava(description().check(value), null, References.NONE));
    }

    /** The fields that aren't at their default. */
    public Fields toValue() {
        RecordType level = (RecordType) ValueTypes.ofBuiltIn(PlacedLevel.class);
        return Fields.of(
                "levels",
                Value.Items.of(levels.stream()
                        .map(each -> level.toValue(each, References.NONE)
                                .filter((name, value) ->
                                        !(name.equals("world") && each.world().isEmpty())
                                                && !(name.equals("corner")
                                                        && each.corner().equals(Vec2.ZERO))))));
    }

    /** The file's text, with a line for each level. */
    public String text() {
        return JsonWriter.file(Format.header().withAll(toValue()), 2);
    }

    /** The levels that count, by their scenes, in the file's order. */
    public Map<String, PlacedLevel> byScene() {
        Map<String, PlacedLevel> all = new LinkedHashMap<>();
        levels.forEach(level -> all.putIfAbsent(level.scene(), level));
        return all;
    }

    /** The levels that touch this one, in the file's order. */
    public List<Neighbor> neighborsOf(PlacedLevel level) {
        return byScene().values().stream()
                .flatMap(other -> level.neighbor(other).stream())
                .toList();
    }

    /** Takes the first levels' scenes out, and puts the second in. One that is in both keeps its line. */
    public WorldMap replace(List<PlacedLevel> before, List<PlacedLevel> after) {
        Map<String, PlacedLevel> all = byScene();
        Set<String> staying = after.stream().map(PlacedLevel::scene).collect(Collectors.toSet());
        before.stream()
                .map(PlacedLevel::scene)
                .filter(scene -> !staying.contains(scene))
                .forEach(all::remove);
        after.forEach(level -> all.put(level.scene(), level));
        return new WorldMap(List.copyOf(all.values()));
    }

    private static RecordType description() {
        return (RecordType) ValueTypes.ofBuiltIn(WorldMap.class);
    }
}
