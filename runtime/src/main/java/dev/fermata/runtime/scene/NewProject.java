package dev.fermata.runtime.scene;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes a project that plays at once: a {@link Template}, or a copy of a sample.
 *
 * @param samples the folder of the sample projects
 */
public record NewProject(Path samples) {
    public static final String EMPTY = Template.EMPTY.id();

    /** The samples' folder, as the launcher has set it. */
    public static Path installedSamples() {
        return Path.of(System.getProperty("fermata.samples", "scenes"))
                .toAbsolutePath()
                .normalize();
    }

    public List<String> sampleNames() {
        return Folders.files(samples).stream()
                .filter(file -> Folders.name(file).equals(Project.FILE))
                .map(file -> Folders.name(requireNonNull(file.getParent())))
                .toList();
    }

    public List<String> templates() {
        return Stream.concat(Arrays.stream(Template.values()).map(Template::id), sampleNames().stream())
                .toList();
    }

    /** Fills a folder that is new or holds only hidden files, and returns its main scene. */
    public Path create(Path folder, String template) {
        if (!templates().contains(template)) {
            throw new BadInput("there is no template \"" + template + "\"" + Suggestions.hint(template, templates()));
        }
        if (Files.isRegularFile(folder) || !Folders.files(folder).isEmpty()) {
            throw new BadInput(folder, 0, "something is there already; choose a new or empty folder");
        }
        Template.named(template)
                .ifPresentOrElse(
                        small -> small.writeTo(folder), () -> Folders.copyMissing(samples.resolve(template), folder));
        new IdeFiles(new Project(folder)).write();
        return folder.resolve(new Project(folder).relative(Project.sceneFor(folder)));
    }

    static String template(String file) {
        return TextFile.resource(NewProject.class, "template/" + file + ".txt");
    }
}
