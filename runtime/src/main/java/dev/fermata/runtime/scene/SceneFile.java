package dev.fermata.runtime.scene;

import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A scene or prefab as it was read: its content, its warnings, and the lines of its entities. */
public final class SceneFile {
    private final JsonText text;
    private final Snapshot content;
    private final int format;
    private final Map<String, Integer> indexes;
    private final List<Message> warnings = new ArrayList<>();

    private SceneFile(JsonText text, int newestFormat) {
        this.text = text;
        SceneReader reader = new SceneReader();
        text.requireAtMost(Limits.ENTITIES, SceneReader.ENTITIES);
        Value parsed = text.parse();
        try {
            content = reader.read(parsed, newestFormat);
        } catch (BadValue fault) {
            throw new BadInput(text.locate(Message.error(SceneReader.explain(fault, parsed)), fault.path()));
        }
        indexes = reader.indexes();
        format = reader.format();
        reader.unknown()
                .forEach(unknown -> warnings.add(
                        text.locate(Message.warning(SceneReader.explain(unknown, parsed)), unknown.path())));
        text.firstComment().ifPresent(line -> {
            Message warning =
                    text.locate(Message.warning("comments are read, but a save doesn't keep them"), List.of());
            warnings.add(warning.at(warning.file(), line));
        });
    }

    private SceneFile(Path file, Tileset tileset) {
        text = new JsonText("", file);
        content = TilesetContent.snapshot(tileset);
        format = Format.CURRENT;
        indexes = Map.of();
    }

    public static SceneFile read(Path file) {
        return new SceneFile(TextFile.json(file), newestFormat(file));
    }

    /** Reads a text as it would be read from this file. */
    public static SceneFile parse(String text, Path file) {
        return new SceneFile(new JsonText(text, null), newestFormat(file));
    }

    private static int newestFormat(Path file) {
        return FileKind.PREFAB.names(file) ? Format.NESTED_PREFAB : Format.CURRENT;
    }

    /** Reads any file that opens as a document: a scene, a prefab, or a tileset as its {@link TilesetContent}. */
    public static SceneFile readDocument(Path file) {
        return FileKind.TILESET.names(file) ? new SceneFile(file, Tileset.read(file)) : read(file);
    }

    /** Reads a scene that isn't in a file, such as one from the clipboard. */
    public static SceneFile parse(String text) {
        return new SceneFile(new JsonText(text, null), Format.CURRENT);
    }

    /** Reads a list of entities in the form that {@link SceneWriter#entities} writes. */
    public static List<EntityData> entities(Value list) {
        return new SceneReader()
                .read(Format.header().with(SceneReader.ENTITIES, list), Format.CURRENT)
                .entities();
    }

    public Snapshot content() {
        return content;
    }

    /** Whether this is a prefab whose links count. Those in a prefab of format 1 are ignored. */
    public boolean isNestedPrefab() {
        return format == Format.NESTED_PREFAB;
    }

    public List<Message> warnings() {
        return Collections.unmodifiableList(warnings);
    }

    /** Places a message at a value of an entity, or just in the file if the entity wasn't in it when it was read. */
    public Message locate(Message message, String entity, List<String> path) {
        Integer index = indexes.get(entity);
        if (index == null) {
            return message.about(entity);
        }
        return text.locate(
                message.about(entity),
                Stream.concat(Stream.of(SceneReader.ENTITIES, index.toString()), path.stream())
                        .toList());
    }
}
