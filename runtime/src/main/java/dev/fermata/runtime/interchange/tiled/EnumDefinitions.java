package dev.fermata.runtime.interchange.tiled;

import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.JsonWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the values of custom enums from the Tiled project that a map belongs to. */
final class EnumDefinitions {
    private static final String ENDING = ".tiled-project";

    /** A map doesn't name its project, so that is looked for in this many folders, from the map's own upwards. */
    private static final int FOLDERS = 3;

    private final Path map;
    private final ConversionReport report;
    private @Nullable Map<String, List<String>> byName;

    EnumDefinitions(Path map, ConversionReport report) {
        this.map = map;
        this.report = report;
    }

    /** Empty if the enum isn't found, or if its values are flags that can be combined. */
    List<String> options(String name, MapNode property) {
        if (byName == null) {
            byName = read();
        }
        List<String> options = byName.get(name);
        if (options == null) {
            report.add(property, "no " + ENDING + " file near the map defines this enum, so its choice has no options");
        }
        return Objects.requireNonNullElse(options, List.of());
    }

    private Map<String, List<String>> read() {
        Map<String, List<String>> all = new HashMap<>();
        try {
            List<MapNode> types = Stream.iterate(map.getParent(), Objects::nonNull, Path::getParent)
                    .limit(FOLDERS)
                    .flatMap(EnumDefinitions::projectsIn)
                    .findFirst()
                    .map(project -> MapNode.read(project).children("propertyTypes"))
                    .orElse(List.of());
            for (MapNode type : types) {
                List<String> values = type.flag("valuesAsFlags", false)
                        ? List.of()
                        : type.items("values").stream().map(JsonWriter::plain).toList();
                all.put(type.text("name", ""), ImportProperties.options(values, type, report));
            }
        } catch (BadInput unreadable) {
            report.add(unreadable
                    .problem()
                    .withText("its enums are left out: " + unreadable.problem().text()));
        }
        return all;
    }

    private static Stream<Path> projectsIn(Path folder) {
        String[] names = folder.toFile().list((parent, name) -> name.endsWith(ENDING));
        return Stream.ofNullable(names).flatMap(Arrays::stream).sorted().map(folder::resolve);
    }
}
