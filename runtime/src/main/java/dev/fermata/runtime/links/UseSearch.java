package dev.fermata.runtime.links;

import dev.fermata.api.Hint;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.Link;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists the places that use some files or folders. Any thread may run it.
 *
 * @param unsaved the open scenes, which count in place of their files
 */
public record UseSearch(ProjectLinks links, Map<Path, Snapshot> unsaved) {
    /** Finding a line takes a pass over the file, so later uses in one file name only their entity. */
    private static final int MAX_PLACED = 20;

    /** Each use is a message at its place. A script is used by the entities that have one of its classes. */
    public List<Message> find(List<String> paths) {
        Project project = links.project();
        Relocation wanted = Relocation.unmoved(paths);
        Set<String> classes = classesIn(wanted);
        Stream<Message> inFiles = links.ownFiles(Folders.files(project.root())).parallelStream()
                .filter(file -> ProjectLinks.holdsLinks(file) || unsaved.containsKey(file))
                .flatMap(file -> in(file, wanted, classes).stream());
        Stream<Message> inScripts = ScriptLiteral.allIn(project).stream()
                .filter(literal -> literal.moved(wanted).isPresent())
                .map(ScriptLiteral::toMessage);
        return Stream.concat(inFiles, inScripts).toList();
    }

    private Set<String> classesIn(Relocation wanted) {
        Project project = links.project();
        return Folders.files(project.scripts()).stream()
                .filter(file -> ScriptLiteral.isScript(project, file))
                .filter(file -> wanted.find(project.relative(file)).isPresent())
                .map(Folders::stem)
                .collect(Collectors.toSet());
    }

    private List<Message> in(Path file, Relocation wanted, Set<String> classes) {
        try {
            String text = unsaved.containsKey(file) ? SceneWriter.write(unsaved.get(file), file) : TextFile.read(file);
            return wanted.mayOccurIn(text) || classes.stream().anyMatch(text::contains)
                    ? in(file, text, wanted, classes)
                    : List.of();
        } catch (BadInput unreadable) {
            Message problem = unreadable.problem();
            return List.of(
                    Message.warning("it can't be searched: " + problem.text()).at(file, problem.line()));
        }
    }

    private List<Message> in(Path file, String text, Relocation wanted, Set<String> classes) {
        Fields json = ProjectLinks.parse(file, text);
        Value entities = json.getOr("entities", Value.Items.EMPTY);
        List<Use> uses = new ArrayList<>(links.in(file, json));
        uses.removeIf(use ->
                !use.mayNameFile() || wanted.find(links.pathOf(file, use)).isEmpty() || isCopy(use, entities));
        uses.addAll(SceneLinks.under(SceneLinks.inEach(entities, entity -> scriptsOf(entity, classes)), "entities"));
        JsonText lines = new JsonText(text, file);
        List<Message> found = new ArrayList<>();
        for (Use use : uses) {
            Message message = Message.info(labelOf(use, entities) + ": \"" + use.target() + "\"")
                    .at(file, 0);
            message =
                    found.size() < MAX_PLACED ? lines.locate(message, use.link().steps()) : message;
            found.add(entityOf(use, entities).isPresent() ? message.about(use.entity()) : message);
        }
        return found;
    }

    private static List<Use> scriptsOf(Fields entity, Set<String> classes) {
        String id = SceneLinks.text(entity, "id");
        Hint none = FieldType.of("", new AnyType(false)).hint();
        List<Use> uses = SceneLinks.inEach(entity.getOr("scripts", Value.NONE), entry -> {
            String name = SceneLinks.text(entry, "class");
            return Stream.of(name.split("\\.")).anyMatch(classes::contains)
                    ? List.of(new Use(id, "scripts", false, new Link(List.of("class"), Link.Kind.TEXT, none, name)))
                    : List.of();
        });
        return SceneLinks.under(uses, "scripts");
    }

    /** A scene's copies of its prefabs are no uses of their own, and an instance counts once. */
    private static boolean isCopy(Use use, Value entities) {
        return use.link().steps().get(0).equals(Components.BASES.key())
                || (use.link().steps().contains(Components.PREFAB.key())
                        && entityOf(use, entities)
                                .map(entity -> SceneLinks.text(entity.fields(Components.PREFAB.key()), "instance"))
                                .filter(top -> !top.isEmpty() && !top.equals(use.entity()))
                                .isPresent());
    }

    private static String labelOf(Use use, Value entities) {
        return entityOf(use, entities)
                        .map(entity -> SceneLinks.text(entity, "name"))
                        .map(name -> (name.isEmpty() ? "@" + use.entity() : name) + ".")
                        .orElse("")
                + use.field();
    }

    private static Optional<Fields> entityOf(Use use, Value entities) {
        List<String> steps = use.link().steps();
        return steps.get(0).equals("entities")
                ? Optional.of((Fields) ListType.itemsOf(entities).get(Integer.parseInt(steps.get(1))))
                : Optional.empty();
    }
}
