package dev.fermata.runtime.prefab;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.World;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A project's prefabs, read when first needed and again when their files change. */
public final class PrefabLibrary {

    private record Parsed(Value base, Prefab prefab) {}

    private final Project project;
    private final Supplier<ScriptClasses> classes;
    private final Consumer<Message> warnings;
    private final FileCache<List<EntityData>> files;
    private final Map<String, Parsed> bases = new HashMap<>();

    /**
     * Creates an empty library. Files are read on first use.
     *
     * @param classes the script classes, which tell which values in scripts' fields are entity ids
     * @param warnings receives a warning for each entity that a prefab's change moves to another parent
     */
    public PrefabLibrary(Project project, Supplier<ScriptClasses> classes, Consumer<Message> warnings) {
        this(
                project,
                classes,
                warnings,
                new FileCache<>(
                        project::resolve, file -> SceneFile.read(file).content().entities()));
    }

    private PrefabLibrary(
            Project project,
            Supplier<ScriptClasses> classes,
            Consumer<Message> warnings,
            FileCache<List<EntityData>> files) {
        this.files = files;
        this.classes = classes;
        this.warnings = warnings;
        this.project = project;
    }

    /** A library that shares the files that this one has read, and sends its notes elsewhere. */
    public PrefabLibrary reportingTo(Consumer<Message> listener) {
        return new PrefabLibrary(project, classes, listener, files);
    }

    /** The prefab's present content, from its file. */
    public Prefab read(String file) {
        return new Prefab(
                file, files.getCurrent(file).stream().map(this::asMember).toList());
    }

    /** The prefab's base: its content when the world's instances were last updated. */
    public Optional<Prefab> base(World world, String file) {
        Value base = world.global(Components.BASES).byFile().get(file);
        if (base == null) {
            return Optional.empty();
        }
        Parsed parsed = bases.get(file);
        if (parsed == null || parsed.base() != base) {
            parsed = new Parsed(base, new Prefab(file, SceneFile.entities(base)));
            bases.put(file, parsed);
        }
        return Optional.of(parsed.prefab());
    }

    /**
     * Brings a world's instances up to date with the prefabs' files. This isn't an edit and can't be undone: the files
     * have changed, whatever the scene does.
     *
     * @return why any prefab couldn't be read; its instances stay as they are
     */
    public List<Message> update(EditableWorld editable) {
        World world = editable.world();
        List<Message> problems = new ArrayList<>();
        List<String> used = world.with(Components.PREFAB).stream()
                .map(node -> node.getOrInitial(Components.PREFAB).file())
                .distinct()
                .toList();
        for (String file : used) {
            try {
                merger(editable, editable.edits()::writeExternal).merge(base(world, file), read(file));
            } catch (BadInput unreadable) {
                Message problem = unreadable.problem();
                problems.add(Message.warning(problem.text() + "; its instances stay as they are")
                        .at(problem.file(), problem.line()));
            }
        }
        return problems;
    }

    PrefabMerge merger(EditableWorld editable, BiConsumer<Address, @Nullable Value> out) {
        return new PrefabMerge(editable, out, warnings);
    }

    /** Converts an entity to the form in which a prefab stores it. */
    EntityData asMember(EntityData entity) {
        return classes.get().withExplicitReferences(entity.with(Components.PREFAB, null));
    }

    boolean exists(String file) {
        return Files.isRegularFile(project.resolve(file));
    }

    /** Writes the new state of a prefab to its file. Undo writes the old state back. */
    void replace(Gesture gesture, Prefab old, Prefab next) {
        gesture.alsoWrite(project.resolve(next.file()), () -> save(next), () -> save(old));
    }

    /** Writes the prefab's file, and returns the prefab as read back from it. */
    Prefab save(Prefab prefab) {
        String text = prefab.toText();
        // A spawned entity may hold values that a file can't. Parsing first keeps those from replacing a valid prefab.
        SceneFile.parse(text);
        SafeFile.write(project.resolve(prefab.file()), text);
        files.forget(prefab.file());
        return read(prefab.file());
    }
}
