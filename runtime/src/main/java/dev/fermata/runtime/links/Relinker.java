package dev.fermata.runtime.links;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.MovedFiles;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.JsonPatch;
import dev.fermata.runtime.value.Link;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Gives the uses of moved files their new paths, in files and in worlds. Any thread may use it. */
public final class Relinker implements MovedFiles.Move {
    /** A use, named in a way that holds across a move and other edits. */
    private record Place(Path file, String entity, String field, String path) {}

    private final ProjectLinks links;
    private final Project project;
    private final Relocation relocation;
    private final Relocation inverse;
    private final Set<Place> spared;

    /** The uses that had a new path already, which the inverse must leave alone. */
    private final Set<Place> unchanged = ConcurrentHashMap.newKeySet();

    public Relinker(ProjectLinks links, Relocation relocation) {
        this(links, relocation, Set.of());
    }

    private Relinker(ProjectLinks links, Relocation relocation, Set<Place> spared) {
        this.links = links;
        this.relocation = relocation;
        this.spared = spared;
        project = links.project();
        inverse = relocation.inverse();
    }

    public ProjectLinks links() {
        return links;
    }

    public Relocation relocation() {
        return relocation;
    }

    /** Reverses what this one has done. */
    public Relinker inverse() {
        return new Relinker(links, inverse, unchanged);
    }

    @Override
    public String pathOf(String path) {
        return relocation.find(links.plain(path)).orElse(path);
    }

    /** The new place of a file. */
    public Path fileOf(Path file) {
        return relocation
                .find(project.relative(file))
                .map(project::resolveExactly)
                .orElse(file);
    }

    /** The file is given at its old place. Only the paths change, so the diff is small and unknown keys stay. */
    @Override
    public String rewrite(Path file, String text) {
        boolean ownPlaceCounts = FileKind.RECORDING.names(file) && !fileOf(file).equals(file);
        if (!ownPlaceCounts && !relocation.mayOccurIn(text) && !holdsNewPath(file, text)) {
            return text;
        }
        Map<Link, String> targets = targets(file, links.in(file, text));
        return targets.isEmpty() ? text : JsonPatch.apply(text, targets);
    }

    /** Gives the string literals that name moved files their new paths. The script is given at its old place. */
    public String rewriteScript(Path file, String source) {
        StringBuilder result = new StringBuilder(source);
        List<ScriptLiteral> literals = ScriptLiteral.in(file, source);
        for (int i = literals.size() - 1; i >= 0; i--) {
            ScriptLiteral literal = literals.get(i);
            String ordinal = String.valueOf(i);
            Optional<String> next = literal.moved(relocation);
            if (next.isEmpty() && literal.moved(inverse).isPresent()) {
                unchanged.add(new Place(fileOf(file), "", ordinal, literal.text()));
            } else if (next.isPresent() && !spared.contains(new Place(file, "", ordinal, literal.text()))) {
                result.replace(literal.start(), literal.start() + literal.text().length(), next.get());
            }
        }
        return result.toString();
    }

    /** Rewrites the value at an address of a scene's world. The scene is given at its old place. */
    public @Nullable Value rewrite(Path scene, Address address, @Nullable Value value) {
        if (value == null) {
            return null;
        }
        Value result = value;
        for (Map.Entry<Link, String> each :
                targets(scene, links.scenes().at(address, value)).entrySet()) {
            result = each.getKey().replaceIn(result, Value.of(each.getValue()));
        }
        return result;
    }

    public Change rewrite(Path scene, Change change) {
        Address address = change.address();
        return new Change(address, rewrite(scene, address, change.before()), rewrite(scene, address, change.after()));
    }

    /** Rewrites a take's scene and hand edits. */
    public Recording rewrite(Recording take) {
        return take.ofScene(fileOf(take.scene()))
                .withEdits(take.edits().stream()
                        .map(edit -> new PlannedEdit(
                                edit.frame(),
                                pathOf(edit.scene()),
                                edit.address(),
                                rewrite(take.scene(), edit.address(), edit.value())))
                        .toList());
    }

    /** A file that only names a new path needs no change, so it may be malformed. */
    private boolean holdsNewPath(Path file, String text) {
        try {
            return inverse.mayOccurIn(text) && !links.in(file, text).isEmpty();
        } catch (BadInput malformed) {
            return false;
        }
    }

    private Map<Link, String> targets(Path file, List<Use> uses) {
        Map<Link, String> targets = new LinkedHashMap<>();
        Path moved = null;
        for (Use use : uses) {
            if (!use.mayNameFile()) {
                continue;
            }
            moved = moved == null ? fileOf(file) : moved;
            String path = links.pathOf(file, use);
            String next = relocation.pathOf(path);
            if (inverse.find(path).isPresent() && next.equals(path)) {
                unchanged.add(new Place(moved, use.entity(), use.field(), path));
            } else if (spared.contains(new Place(file, use.entity(), use.field(), path)) || isTaken(use, next, uses)) {
                next = path;
            }
            boolean relative = ProjectLinks.isRelativeToFile(file, use);
            if (relative && !(next.equals(path) && moved.equals(file))) {
                Project folder = new Project(requireNonNull(moved.getParent()));
                targets.put(use.link(), folder.relative(project.resolveExactly(next)));
            } else if (!next.equals(path)) {
                targets.put(use.link(), next);
            }
        }
        return targets;
    }

    /** An object can't have a key twice. */
    private static boolean isTaken(Use use, String key, List<Use> uses) {
        return use.link().kind() == Link.Kind.KEY
                && uses.stream()
                        .anyMatch(other -> other.link().kind() == Link.Kind.KEY
                                && other.target().equals(key));
    }
}
