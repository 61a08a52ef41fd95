package dev.fermata.runtime.prefab;

import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads prefabs' files and keeps the results. A prefab is expanded again when it or anything in it has changed. */
final class PrefabFiles {
    private record Expanded(SceneFile source, ScriptClasses classes, Prefab prefab) {}

    private final Project project;
    private final Supplier<ScriptClasses> classes;
    private final FileCache<SceneFile> sources;
    private final Map<String, Expanded> expanded = new HashMap<>();

    PrefabFiles(Project project, Supplier<ScriptClasses> classes) {
        this(project, classes, SceneFile::read);
    }

    private PrefabFiles(Project project, Supplier<ScriptClasses> classes, Function<Path, SceneFile> reader) {
        this.project = project;
        this.classes = classes;
        sources = new FileCache<>(project::resolve, reader);
    }

    /** The same prefabs as if these contents had been saved. */
    PrefabFiles withDrafts(Map<Path, Snapshot> drafts) {
        return new PrefabFiles(
                project,
                classes,
                path -> drafts.containsKey(path)
                        ? SceneFile.parse(SceneWriter.write(drafts.get(path), path), path)
                        : SceneFile.read(path));
    }

    Path path(String file) {
        return project.resolve(file);
    }

    /** One spelling for each file, so that no other spelling hides a cycle. */
    String normalized(String file) {
        return project.relative(path(file));
    }

    /** Gives the entity the form in which a prefab stores it. */
    EntityData asMember(EntityData entity) {
        return classes.get().withExplicitReferences(entity);
    }

    /** What a play puts into a prefab may name files that have been moved since it began. */
    String withPresentPaths(String file, String text) {
        return project.moved().rewrite(path(file), text);
    }

    SceneFile source(String file) {
        return sources.getCurrent(file);
    }

    /** The earlier result, if this source gave it with the present script classes. */
    Optional<Prefab> cached(String file, SceneFile source) {
        return Optional.ofNullable(expanded.get(file))
                .filter(each -> each.source() == source && each.classes() == classes.get())
                .map(Expanded::prefab);
    }

    void cache(SceneFile source, Prefab prefab) {
        expanded.put(prefab.file(), new Expanded(source, classes.get(), prefab));
    }

    void write(String file, String text) {
        SafeFile.write(path(file), text);
        forget(file);
    }

    void forget(String file) {
        sources.forget(file);
    }
}
