package dev.fermata.runtime.prefab;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A project's prefabs, read when first needed and again when their files change. */
public final class PrefabLibrary {
    /** A file's text before the first of some applies, and after the last of them or of their undos. */
    private record Rewrite(String before, String after) {
        Rewrite reversed() {
            return new Rewrite(/* before= */ after, /* after= */ before);
        }
    }

    private final Consumer<Message> warnings;
    private final PrefabFiles files;
    private final StoredBases bases = new StoredBases();
    private final Map<String, Rewrite> rewrites = new LinkedHashMap<>();

    /**
     * Creates an empty library. Files are read on first use.
     *
     * @param classes the script classes, which tell which values in scripts' fields are entity ids
     * @param warnings receives a warning for each entity that a prefab's change moves to another parent
     */
    public PrefabLibrary(Project project, Supplier<ScriptClasses> classes, Consumer<Message> warnings) {
        this(new PrefabFiles(project, classes), warnings);
    }

    private PrefabLibrary(PrefabFiles files, Consumer<Message> warnings) {
        this.files = files;
        this.warnings = warnings;
    }

    /** A library that shares the files that this one has read, and sends its notes elsewhere. */
    public PrefabLibrary reportingTo(Consumer<Message> listener) {
        return new PrefabLibrary(files, listener);
    }

    /** A library that reads these contents in place of their files. */
    public PrefabLibrary withDrafts(Map<Path, Snapshot> drafts) {
        return new PrefabLibrary(files.withDrafts(Map.copyOf(drafts)), warnings);
    }

    /** The prefab's present content, from its file and from those of the prefabs that it is made from. */
    public Prefab read(String file) {
        return PrefabExpansion.read(files, file);
    }

    /** The prefab's base: its content when the world's instances were last updated. */
    public Optional<Prefab> base(World world, String file) {
        return bases.of(world, file);
    }

    /** Why a prefab's file can't hold the world's instances, if they form a cycle or nest past a limit. */
    public Optional<Message> nestingFault(String file, World content) {
        return PrefabExpansion.refusal(files, file, content.snapshot().entities());
    }

    /**
     * Brings a world's instances up to date with the prefabs' files. This isn't an edit and can't be undone: the files
     * have changed, whatever the scene does.
     *
     * @return why any prefab couldn't be read; its instances stay as they are
     */
    public List<Message> update(EditableWorld editable) {
        return update(editable, editable.edits()::writeExternal, prefab -> true);
    }

    /** Brings the instances of one prefab from an older state of it to a newer, through the given writer. */
    public void merge(EditableWorld editable, BiConsumer<Address, @Nullable Value> out, Prefab old, Prefab next) {
        merger(editable, out).merge(Optional.of(old), next);
    }

    /** Call this after writing a prefab's file, whose time and size may not show the change. */
    public void forget(String file) {
        files.forget(file);
    }

    /** Starts anew the list of files that {@link PrefabEdits#repeatApplies} goes through. */
    public void forgetApplies() {
        rewrites.clear();
    }

    /** Updates the instances of these prefabs, and of all that are made from them, as part of a gesture. */
    void update(EditableWorld editable, Gesture gesture, Set<String> changed) {
        update(editable, gesture::write, prefab -> prefab.files().anyMatch(changed::contains));
    }

    private List<Message> update(
            EditableWorld editable, BiConsumer<Address, @Nullable Value> out, Predicate<Prefab> wanted) {
        World world = editable.world();
        Set<Message> problems = new LinkedHashSet<>();
        List<String> used = InstanceCopies.filesOf(world.with(Components.PREFAB));
        // A base whose instances are gone follows too, since a copy, an unlink or a kept edit may come to use it.
        Set<String> files = new LinkedHashSet<>(used);
        files.addAll(world.global(Components.BASES).byFile().names());
        for (String file : files) {
            try {
                Prefab prefab = read(file);
                problems.addAll(used.contains(file) ? prefab.nesting().notes() : List.of());
                if (wanted.test(prefab)) {
                    merger(editable, out).merge(base(world, file), prefab);
                }
            } catch (BadInput unreadable) {
                if (used.contains(file)) {
                    problems.add(instancesStay(unreadable.problem()));
                }
            }
        }
        return List.copyOf(problems);
    }

    static Message instancesStay(Message problem) {
        return Message.warning(problem.text() + "; its instances stay as they are")
                .at(problem.file(), problem.line());
    }

    PrefabMerge merger(EditableWorld editable, BiConsumer<Address, @Nullable Value> out) {
        return new PrefabMerge(editable, out, warnings);
    }

    /** The base, or the file's content for instances that have none, such as spawned ones. */
    Prefab baseOrRead(World world, String file) {
        return base(world, file).orElseGet(() -> read(file));
    }

    EntityData asMember(EntityData entity) {
        return files.asMember(entity);
    }

    boolean exists(String file) {
        return Files.isRegularFile(files.path(file));
    }

    /** Writes a new prefab's file. */
    void create(String file, World content) {
        files.write(file, checkedText(file, content));
    }

    /** Writes the new state of a prefab to its file. Undo puts the old text back, or the base if there was no file. */
    void replace(Gesture gesture, Prefab base, World content) {
        String file = base.file();
        String before =
                exists(file) ? TextFile.read(files.path(file)) : SceneWriter.write(base.content(), files.path(file));
        replace(gesture, file, new Rewrite(before, checkedText(file, content)));
    }

    /**
     * Makes the applies since {@link #forgetApplies} part of the gesture too, and returns their files. A file that has
     * changed once more since then is left out.
     */
    Set<String> repeatApplies(Gesture gesture) {
        Map<String, Rewrite> repeated = new LinkedHashMap<>(rewrites);
        repeated.entrySet()
                .removeIf(
                        each -> each.getValue().before().equals(each.getValue().after())
                                || !exists(each.getKey())
                                || !TextFile.read(files.path(each.getKey()))
                                        .equals(each.getValue().after()));
        repeated.forEach((file, rewrite) -> replace(gesture, file, rewrite));
        return repeated.keySet();
    }

    private void replace(Gesture gesture, String file, Rewrite rewrite) {
        gesture.alsoWrite(files.path(file), () -> write(file, rewrite), () -> write(file, rewrite.reversed()));
    }

    private void write(String file, Rewrite rewrite) {
        files.write(file, rewrite.after());
        rewrites.merge(file, rewrite, (first, last) -> new Rewrite(first.before(), last.after()));
    }

    private String checkedText(String file, World content) {
        nestingFault(file, content).ifPresent(fault -> {
            throw new BadInput(fault);
        });
        String text = files.withPresentPaths(file, SceneWriter.write(content.snapshot(), files.path(file)));
        // A spawned entity may hold values that a file can't. Parsing first keeps those from replacing a valid prefab.
        SceneFile.parse(text, files.path(file));
        return text;
    }
}
