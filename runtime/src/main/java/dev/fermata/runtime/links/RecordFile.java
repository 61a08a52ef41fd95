package dev.fermata.runtime.links;

import dev.fermata.api.Hint;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.tiles.StampFile;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Link;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.ValueTypes;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that hold one record. Its hints say which other files it uses, so a new kind is one line here. */
public enum RecordFile {
    TILESET(Tileset.ENDING, Tileset.class),
    RULES(RuleSet.ENDING, RuleSet.class),
    STAMPS(StampFile.ENDING, StampFile.class),
    WORLD(WorldMap.FILE, WorldMap.class);

    private final String ending;
    private final Class<? extends Record> type;

    @SuppressWarnings("ImmutableEnumChecker") // Nothing changes a description.
    private final RecordType description;

    RecordFile(String ending, Class<? extends Record> type) {
        this.ending = ending;
        this.type = type;
        description = (RecordType) ValueTypes.ofBuiltIn(type);
    }

    public static Optional<RecordFile> of(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(kind -> lowerCase.endsWith(kind.ending))
                .findFirst();
    }

    /** Returns the uses of files in it, or throws {@link BadInput} if it isn't valid. */
    public List<Use> read(Path file) {
        return usesIn(description.toValue(Format.read(file, type), References.NONE)).stream()
                .filter(use -> use.asset() != Hint.Asset.NONE)
                .toList();
    }

    List<Use> usesIn(Fields content) {
        return Link.in(FieldType.of("", description), content).stream()
                .map(link -> new Use("", String.join(".", link.steps()), false, link))
                .toList();
    }
}
