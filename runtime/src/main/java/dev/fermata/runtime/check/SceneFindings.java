package dev.fermata.runtime.check;

import dev.fermata.api.Clip;
import dev.fermata.api.Hint;
import dev.fermata.api.level.Door;
import dev.fermata.runtime.animation.Clips;
import dev.fermata.runtime.document.SceneCheck;
import dev.fermata.runtime.document.ScriptEntryCheck;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.file.WatchedFile;
import dev.fermata.runtime.levels.LevelsFeature;
import dev.fermata.runtime.links.SceneLinks;
import dev.fermata.runtime.links.Use;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.text.Fonts;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Link;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the {@link Findings} of a scene or a prefab. */
final class SceneFindings {
    /** Finding a line takes a pass over the file, so later problems name only their entity. */
    private static final int MAX_PLACED = 100;

    /** A field with its value, and the keys that lead to it in its entity's JSON. */
    private record Field(EntityNode node, Address.OfField address, Value value, List<String> steps) {}

    private final ParsedScene scene;
    private final Clips clips;
    private final ScriptClasses classes;
    private final SceneLinks links;
    private final Set<String> actions;
    private final Supplier<SceneFile> source;
    private final Map<ScriptClass, Map<String, String>> defaults = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    private final Map<Problem, String> outsideLinks = new LinkedHashMap<>();

    /** One for each field and path, at the first entity that has it. */
    private final Map<List<String>, FileUse> uses = new LinkedHashMap<>();

    /** The source gives the file's lines, which are needed again only if a file that it uses goes missing. */
    private SceneFindings(ParsedScene scene, ProjectCheck.Input input, Supplier<SceneFile> source) {
        this.scene = scene;
        clips = new Clips(path -> Project.of(scene.file()).resolve(path));
        this.source = source;
        classes = input.classes();
        links = new SceneLinks(classes);
        actions = input.actions();
    }

    static Findings ofFile(Project project, Path file, ProjectCheck.Input input) {
        Set<Message> notes = new LinkedHashSet<>();
        ParsedScene scene = ParsedScene.readUpdated(file, input.classes(), notes::add);
        SceneFindings findings = new SceneFindings(scene, input, () -> SceneFile.read(file));
        // A prefab that can't be read is reported at its instance.
        notes.stream()
                .filter(note -> note.file() == null || note.file().equals(file))
                .forEach(note -> findings.problems.add(Problem.of(note.at(file, note.line()))));
        if (FileKind.PREFAB.names(file)) {
            new PrefabLibrary(project, input::classes, note -> {}).read(project.relative(file));
        }
        return findings.collect(input);
    }

    static Findings ofOpen(ProjectCheck.OpenScene open, ProjectCheck.Input input) {
        ParsedScene scene =
                new ParsedScene(new WatchedFile(open.file()), open.source(), EditableWorld.of(open.content()));
        return new SceneFindings(scene, input, open::source).collect(input);
    }

    private Findings collect(ProjectCheck.Input input) {
        scene.source()
                .warnings()
                .forEach(warning -> problems.add(Problem.of(warning.at(scene.file(), warning.line()))));
        scene.editable().world().entities().forEach(this::check);
        boolean prefab = FileKind.PREFAB.names(scene.file());
        Project project = Project.of(scene.file());
        Stream<Message> values = prefab
                ? Stream.empty()
                : SceneCheck.values(scene, clips, new Tilesets(project::resolve), new Fonts(project::resolve)).stream();
        Stream<Message> scripts =
                input.build().failed() ? Stream.empty() : ScriptEntryCheck.of(scene, classes).stream();
        Set<List<String>> reported =
                problems.stream().map(problem -> subjectOf(problem.message())).collect(Collectors.toSet());
        Stream.concat(values, scripts)
                .filter(message -> !reported.contains(subjectOf(message)))
                .forEach(message -> problems.add(Problem.of(message)));
        Set<String> ids = prefab
                ? Set.of()
                : scene.editable().world().entities().stream()
                        .map(EntityNode::id)
                        .collect(Collectors.toUnmodifiableSet());
        Optional<Set<String>> names = prefab
                ? Optional.empty()
                : Optional.of(scene.editable().world().entities().stream()
                        .map(node -> node.info().name())
                        .collect(Collectors.toUnmodifiableSet()));
        return new Findings(List.copyOf(problems), List.copyOf(uses.values()), ids, outsideLinks, names, arrivals());
    }

    private List<Arrival> arrivals() {
        List<Arrival> arrivals = new ArrayList<>();
        for (EntityNode node : scene.editable().world().with(LevelsFeature.DOOR)) {
            Door door = node.getOrInitial(LevelsFeature.DOOR);
            if (!door.scene().isEmpty() && !door.arrival().isEmpty()) {
                Placer place = new Placer(
                        scene.file(), source, node.id(), node.label() + ".door.arrival", List.of("door", "arrival"));
                arrivals.add(new Arrival(
                        door.scene(),
                        door.arrival(),
                        place,
                        scene.file(),
                        new Address.OfField(node.id(), LevelsFeature.DOOR, "arrival")));
            }
        }
        return arrivals;
    }

    /** The entity and the field that a message starts with. */
    private static List<String> subjectOf(Message message) {
        return List.of(String.valueOf(message.entity()), message.text().replaceFirst("(?s): .*", ""));
    }

    private void check(EntityNode node) {
        for (ComponentType<?> type : node.data().types()) {
            if (type.isAddable() || type == Components.INFO || type == Components.PREFAB) {
                type.toValue(node.getOrInitial(type))
                        .forEach((name, value) -> check(new Field(
                                node,
                                new Address.OfField(node.id(), type, name),
                                value,
                                type == Components.INFO ? List.of(name) : List.of(type.key(), name))));
            }
        }
        for (ScriptEntry entry : node.scripts().entries()) {
            String index = String.valueOf(node.scripts().indexOf(entry.key()));
            fieldsOf(entry)
                    .forEach((name, value) -> check(new Field(
                            node,
                            new Address.OfPart(node.id(), entry.key()).field(name),
                            value,
                            List.of("scripts", index, "fields", name))));
        }
    }

    /** A field that the scene doesn't set counts with its default, if that is a constant text. */
    private Fields fieldsOf(ScriptEntry entry) {
        Map<String, Value> fields = new TreeMap<>();
        classes.find(entry.className())
                .ifPresent(type -> defaults.computeIfAbsent(type, unused -> type.textDefaults(classes.build()))
                        .forEach((name, text) -> fields.put(name, Value.of(text))));
        entry.fields().forEach(fields::put);
        return Fields.of(fields);
    }

    private void check(Field field) {
        for (Use use : links.at(field.address(), field.value())) {
            if (use.link().kind() == Link.Kind.ENTITY) {
                checkEntity(field, use);
            } else if (use.asset() != Hint.Asset.NONE) {
                uses.computeIfAbsent(List.of(use.field(), use.target()), key -> fileUse(field, use));
            } else {
                checkName(field, use);
            }
        }
    }

    /** A prefab may name an entity of the scene that it is spawned in. */
    private void checkEntity(Field field, Use use) {
        if (scene.editable().world().find(use.target()) != null) {
            return;
        }
        boolean property = field.address().owner().part().equals(Components.INFO.key());
        Value none = property ? Property.of(Property.Kind.ENTITY, Value.NONE).stored() : Value.NONE;
        Optional<Mend> clear = Optional.of(setting("Clear the link", field, use, none));
        String text = "there is no entity @" + use.target();
        if (FileKind.PREFAB.names(scene.file())) {
            outsideLinks.put(problem(field, use, text + " in this prefab or in any scene", clear), use.target());
        } else {
            problems.add(problem(field, use, text, clear));
        }
    }

    private void checkName(Field field, Use use) {
        // Layers and tags exist by being named, so no such name is wrong.
        Hint.Name kind = use.link().hint().names();
        if (kind == Hint.Name.CLIP) {
            checkName(
                    field,
                    use,
                    "clip",
                    clips.of(field.node()).stream().map(Clip::name).toList());
        } else if (kind == Hint.Name.ACTION) {
            checkName(field, use, "action", new TreeSet<>(actions));
        }
    }

    private void checkName(Field field, Use use, String kind, Collection<String> names) {
        if (!names.contains(use.target())) {
            Optional<Mend> mend = Suggestions.closest(use.target(), names)
                    .or(() -> names.stream().findFirst().filter(only -> names.size() == 1))
                    .map(name -> setting("Use \"" + name + "\"", field, use, Value.of(name)));
            problems.add(problem(
                    field,
                    use,
                    "there is no " + kind + " \"" + use.target() + "\"" + Suggestions.hint(use.target(), names),
                    mend));
        }
    }

    private Mend setting(String label, Field field, Use use, Value value) {
        return new Mend.SetValue(
                label, scene.file(), field.address(), use.link().replaceIn(field.value(), value));
    }

    private Problem problem(Field field, Use use, String text, Optional<Mend> mend) {
        String id = field.node().id();
        Message message = Message.warning(field.node().label() + "." + use.field() + ": " + text)
                .at(scene.file(), 0);
        return new Problem(
                problems.size() + outsideLinks.size() < MAX_PLACED
                        ? scene.source().locate(message, id, field.steps())
                        : message.about(id),
                mend);
    }

    private FileUse fileUse(Field field, Use use) {
        // Without a component's file the scene isn't as it was made, whereas a script may never use its own.
        boolean needed = field.address()
                .owner()
                .component()
                .filter(ComponentType::isAddable)
                .isPresent();
        return new FileUse(
                use.target(),
                use.asset(),
                needed ? Message.Level.ERROR : Message.Level.WARNING,
                new Placer(
                        scene.file(),
                        source,
                        field.node().id(),
                        field.node().label() + "." + use.field(),
                        field.steps()));
    }

    /** It holds no part of the world, since findings are kept for every scene of the project. */
    private static final class Placer implements UnaryOperator<Message> {
        private final Path file;
        private final Supplier<SceneFile> source;
        private final String entity;
        private final String label;
        private final List<String> steps;
        private int line = -1;

        Placer(Path file, Supplier<SceneFile> source, String entity, String label, List<String> steps) {
            this.file = file;
            this.source = source;
            this.entity = entity;
            this.label = label;
            this.steps = steps;
        }

        @Override
        public Message apply(Message message) {
            if (line < 0) {
                try {
                    line = source.get().locate(message, entity, steps).line();
                } catch (BadInput changedSince) {
                    line = 0;
                }
            }
            return message.withText(label + ": " + message.text())
                    .at(file, line)
                    .about(entity);
        }
    }
}
