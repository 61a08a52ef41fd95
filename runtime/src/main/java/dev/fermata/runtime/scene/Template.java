package dev.fermata.runtime.scene;

import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The small projects that a new one can start from. They are made of shapes, so they need no images. */
public enum Template {
    EMPTY("empty", "A square that the arrow keys move", "Steering"),
    PLATFORMER("platformer", "Run, jump and collect coins", "Runner", "Collector"),
    TOP_DOWN("top-down", "Walk through rooms, push a crate", "Walker", "Collector");

    /** The name of a template's scene in the new project. */
    public static final String SCENE = "main" + Project.SCENE_ENDING;

    private final String id;
    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> scripts;

    Template(String id, String description, String... scripts) {
        this.id = id;
        this.description = description;
        this.scripts = List.of(scripts);
    }

    static Optional<Template> named(String id) {
        return Arrays.stream(values())
                .filter(template -> template.id.equals(id))
                .findFirst();
    }

    /** The name that {@code fermata new} takes. */
    public String id() {
        return id;
    }

    public String description() {
        return description;
    }

    public String sceneText() {
        return NewProject.template(id + Project.SCENE_ENDING);
    }

    void writeTo(Path folder) {
        SafeFile.write(folder.resolve(SCENE), sceneText());
        Stream.concat(Stream.of(Project.FILE), scripts.stream().map(script -> "scripts/" + script + ".java"))
                .forEach(file -> SafeFile.write(folder.resolve(file), NewProject.template(file)));
    }
}
