package dev.fermata.runtime.links;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Hint;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.Link;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.Address;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the uses in each kind of a project's JSON files. Any thread may use it. */
public record ProjectLinks(Project project, SceneLinks scenes) {
    /** The field of a recording's scene, whose path is relative to the recording and not to the project. */
    static final String RECORDED_SCENE = "scene";

    /** The field of the files that a recording has fingerprints of. */
    public static final String RECORDED_FILES = "files";

    /** Settings and recordings have no records with hints, so this one describes their paths. */
    private record Paths(
            @Hint(asset = Hint.Asset.SCENE) String scene,
            @Hint(asset = Hint.Asset.IMAGE) String icon) {}

    private static final List<FieldType> PATHS = ((RecordType) ValueTypes.ofBuiltIn(Paths.class)).fields();
    private static final FieldType SCENE = PATHS.get(0);
    private static final FieldType ICON = PATHS.get(1);
    private static final FieldType ANY = FieldType.of("", new AnyType(false));

    public ProjectLinks(Project project, ScriptClasses classes) {
        this(project, new SceneLinks(classes));
    }

    /** Whether a file of this name can refer to others. */
    public static boolean holdsLinks(Path file) {
        return isScene(file)
                || FileKind.RECORDING.names(file)
                || RecordFile.of(Folders.name(file)).isPresent()
                || Folders.name(file).equals(Project.FILE);
    }

    /** Whether it is a scene or a prefab. */
    public static boolean isScene(Path file) {
        return FileKind.SCENE.names(file) || FileKind.PREFAB.names(file);
    }

    /** Leaves out the files of projects that lie inside this one. */
    public List<Path> ownFiles(List<Path> listed) {
        List<Path> nested = listed.stream()
                .filter(file -> Folders.name(file).equals(Project.FILE))
                .map(Path::getParent)
                .filter(folder -> !project.root().equals(folder))
                .toList();
        return listed.stream()
                .filter(file -> nested.stream().noneMatch(file::startsWith))
                .toList();
    }

    /**
     * The uses in a file's text. A file of no other kind is taken for a scene.
     *
     * @throws BadInput if it is malformed, or of a newer format
     */
    public List<Use> in(Path file, String text) {
        return in(file, parse(file, text));
    }

    static Fields parse(Path file, String text) {
        return new JsonText(text, file).read(value -> {
            Fields fields = AnyType.fieldsOf(value);
            Format.check(
                    fields.getOr(Format.KEY, Value.of(Format.CURRENT)),
                    FileKind.PREFAB.names(file) ? Format.NESTED_PREFAB : Format.CURRENT);
            return fields;
        });
    }

    List<Use> in(Path file, Fields json) {
        if (Folders.name(file).equals(Project.FILE)) {
            return Stream.concat(
                            atKey(json, "main", "main", SCENE).stream(), atKey(json, "icon", "icon", ICON).stream())
                    .toList();
        }
        Optional<RecordFile> record = RecordFile.of(Folders.name(file));
        if (record.isPresent()) {
            return record.get().usesIn(json);
        }
        return FileKind.RECORDING.names(file) ? inRecording(json) : scenes.inFile(json);
    }

    /** The path in the project that a use names, in its plainest spelling. */
    public String pathOf(Path file, Use use) {
        return isRelativeToFile(file, use)
                ? plain(project.relative(requireNonNull(file.getParent())) + "/./" + use.target())
                : plain(use.target());
    }

    static boolean isRelativeToFile(Path file, Use use) {
        return use.field().equals(RECORDED_SCENE) && FileKind.RECORDING.names(file);
    }

    /** A text that is no path stays as it is. */
    String plain(String path) {
        if (!(path.contains("\\") || path.contains("./") || path.contains("//"))) {
            return path;
        }
        try {
            return project.relative(project.resolveExactly(path.startsWith("/./") ? path.substring(1) : path));
        } catch (BadInput notAPath) {
            return path;
        }
    }

    private List<Use> inRecording(Fields json) {
        List<Use> uses = new ArrayList<>(atKey(json, "scene", RECORDED_SCENE, SCENE));
        uses.addAll(SceneLinks.under(SceneLinks.inEach(json.getOr("edits", Value.NONE), this::inEdit), "edits"));
        uses.addAll(SceneLinks.under(
                SceneLinks.inEach(json.getOr("files", Value.NONE), each -> atKey(each, "path", RECORDED_FILES, ANY)),
                "files"));
        return uses;
    }

    private List<Use> inEdit(Fields edit) {
        List<Use> uses = new ArrayList<>(atKey(edit, "scene", "edits", SCENE));
        String entity = SceneLinks.text(edit, "entity");
        String field = SceneLinks.text(edit, "field");
        Address.OfPart part = new Address.OfPart(entity, SceneLinks.text(edit, "part"));
        Address address =
                part.part().isEmpty() ? new Address.OfEntity(entity) : field.isEmpty() ? part : part.field(field);
        uses.addAll(SceneLinks.under(scenes.at(address, edit.getOr("value", Value.NONE)), "value"));
        return uses;
    }

    private static List<Use> atKey(Fields json, String key, String label, FieldType type) {
        return Link.in(type, json.getOr(key, Value.NONE)).stream()
                .map(link -> new Use("", label, false, link).under(key))
                .toList();
    }
}
