package dev.fermata.runtime.scene;

import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a scene: the same bytes for the same scene, no defaults, and one component a line. */
public final class SceneWriter {
    /** The JSON levels that are spread over lines: the file, its list of entities, and each entity. */
    private static final int OPEN_LEVELS = 3;

    private SceneWriter() {}

    /** Throws {@link BadInput} for a scene that is over a limit, since it couldn't be opened again. */
    public static String write(Snapshot scene) {
        return new String(bytes(scene), StandardCharsets.UTF_8);
    }

    /** The text for a scene's or a prefab's file, in the oldest format that holds it. */
    public static String write(Snapshot content, Path file) {
        if (FileKind.TILESET.names(file)) {
            return TilesetContent.in(content.root()).text();
        }
        boolean nested = FileKind.PREFAB.names(file)
                && content.entities().stream().anyMatch(entity -> entity.has(Components.PREFAB));
        return new String(bytes(content, nested ? Format.NESTED_PREFAB : Format.CURRENT), StandardCharsets.UTF_8);
    }

    /** Like {@link #write(Snapshot)}, but in UTF-8. */
    public static byte[] bytes(Snapshot scene) {
        return bytes(scene, Format.CURRENT);
    }

    private static byte[] bytes(Snapshot scene, int format) {
        try {
            Limits.require(scene.entities().size(), Limits.ENTITIES, SceneReader.ENTITIES);
            long chunks = 0;
            Set<String> prefabs = new HashSet<>();
            for (EntityData entity : scene.entities()) {
                Limits.require(entity.scripts().entries().size(), Limits.SCRIPTS_ON_AN_ENTITY, "scripts on one entity");
                chunks += chunks(entity);
                prefabs.add(entity.getOrInitial(Components.PREFAB).file());
            }
            Cells.requireChunkLimit(chunks);
            List<ComponentType<?>> nested = nested();
            byte[] bytes = JsonWriter.file(
                    head(scene.root(), prefabs, format),
                    SceneReader.ENTITIES,
                    scene.entities(),
                    entity -> entity(entity, nested),
                    OPEN_LEVELS);
            Limits.require(bytes.length, Limits.TEXT_BYTES, "bytes");
            return bytes;
        } catch (BadValue tooMany) {
            throw new BadInput("the scene is too large for a file: " + tooMany.reason());
        }
    }

    static int chunks(EntityData entity) {
        return entity.has(Components.TILES)
                ? entity.getOrInitial(Components.TILES).rows().chunks().size()
                : 0;
    }

    /** The members before the entities. The bases of prefabs that aren't used are left out. */
    private static Fields head(EntityData root, Set<String> used, int format) {
        Fields bases = root.getOrInitial(Components.BASES).byFile().filter((file, entities) -> used.contains(file));
        return Fields.of(Format.KEY, Value.of(format))
                .withAll(UnknownFields.restore(
                        Components.SETTINGS.toSparseValue(root.getOrInitial(Components.SETTINGS)),
                        root.getOrInitial(Components.UNKNOWN).byKey(),
                        Components.SETTINGS.description()))
                .with(Components.BASES.key(), bases.isEmpty() ? null : bases);
    }

    /** Converts entities to the list that a file holds. */
    public static Value entities(List<EntityData> entities) {
        List<ComponentType<?>> nested = nested();
        return Value.Items.of(entities.parallelStream().map(entity -> entity(entity, nested)));
    }

    /** The components that have an object of their own in an entity. */
    static List<ComponentType<?>> nested() {
        return Stream.concat(Stream.of(Components.PREFAB), ComponentRegistry.editable().stream())
                .toList();
    }

    private static Fields entity(EntityData entity, List<ComponentType<?>> nested) {
        Fields info = Components.INFO.toSparseValue(entity.info());
        String parent = entity.treePosition().parent();
        Fields out = Fields.of(SceneReader.ID, Value.of(entity.id()))
                .with("name", info.get("name"))
                .with(SceneReader.PARENT, parent.equals(World.ROOT) ? null : Value.of(parent))
                .withAll(info);
        Fields unknown = entity.getOrInitial(Components.UNKNOWN).byKey();
        for (ComponentType<?> type : nested) {
            Record component = entity.get(type);
            if (component != null) {
                Fields fields = UnknownFields.restore(
                        type.toSparseValue(component), unknown.fields(type.key()), type.description());
                out = fields.isEmpty() && type == Components.TRANSFORM ? out : out.with(type.key(), fields);
            }
            unknown = unknown.with(type.key(), null);
        }
        out = out.withAll(unknown);
        List<ScriptEntry> scripts = entity.scripts().entries();
        return scripts.isEmpty()
                ? out
                : out.with(
                        Components.SCRIPTS.key(),
                        Value.Items.of(scripts.stream().map(SceneWriter::script)));
    }

    private static Fields script(ScriptEntry entry) {
        return Fields.of(SceneReader.CLASS, Value.of(entry.className()))
                .with(
                        SceneReader.PAUSE_MODE,
                        entry.pauseMode() == PauseMode.INHERIT ? null : Value.of(EnumType.nameOf(entry.pauseMode())))
                .with(SceneReader.FIELDS, entry.fields().isEmpty() ? null : entry.fields())
                .withAll(entry.unknown());
    }
}
