package dev.fermata.runtime.scene;

import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.SourceVersion;

/** Creates a script from a template. */
public final class NewScript {
    /** The names that the template uses. A script with one of them would not compile. */
    private static final List<String> TAKEN = List.of("Script", "FrameInfo", "Override");

    private NewScript() {}

    public static Path create(Project project, String name) {
        if (!SourceVersion.isIdentifier(name) || !Character.isUpperCase(name.codePointAt(0)) || TAKEN.contains(name)) {
            throw new BadInput(
                    "A script needs a Java class name, such as Door or PlayerController: a capital first, and no spaces.");
        }
        Path file = project.scripts().resolve(name + ".java");
        if (Files.exists(file)) {
            throw new BadInput("There is a script with this name already.");
        }
        SafeFile.write(file, NewProject.template("script").replace("NAME", name));
        return file;
    }
}
