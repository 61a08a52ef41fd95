package dev.fermata.runtime.script.compile;

import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.JsonWriter;
import java.nio.file.Path;
import java.util.List;

/** The file that replaces the sources in an exported game, which has no compiler. */
public final class Precompiled {
    /** Its name in the scripts' folder. It is used only where there are no sources. */
    public static final String FILE = "compiled.json";

    /** The newest class file that Java N loads has the version N plus this. */
    private static final int CLASS_VERSION_OFFSET = 44;

    private Precompiled() {}

    /** Compiles a folder of scripts against a folder of jars, without weaving. A compile error is thrown. */
    public static ScriptBuild compile(Path folder, Path libraries) {
        ScriptBuild build = ScriptLibrary.plainBuild(
                folder, ScriptLibrary.filesIn(folder, ".java"), ScriptLibrary.filesIn(libraries, ".jar"));
        if (build.failed()) {
            throw new BadInput(build.problems().get(0));
        }
        return build;
    }

    /** The file's text for the scripts of a folder. */
    public static String text(Path folder, ScriptBuild build) {
        return JsonWriter.file(new BuildFile(folder).classesOf(build), 2);
    }

    static ScriptBuild read(Path folder, List<Path> libraries) {
        Path file = folder.resolve(FILE);
        try {
            ScriptBuild build = new BuildFile(folder)
                    .read(AnyType.fieldsOf(TextFile.json(file).parse()), libraries);
            int needed = build.classes().values().stream()
                    .mapToInt(code -> code[7] - CLASS_VERSION_OFFSET)
                    .max()
                    .orElse(0);
            if (needed > Runtime.version().feature()) {
                throw new BadInput(file, 0, "this game needs Java " + needed + " or newer");
            }
            // Loading the classes now reports a damaged one as a problem of the build, and not in the game.
            return ScriptClasses.inspecting(build).build();
        } catch (BadValue
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | LinkageError
                | TypeNotPresentException damaged) {
            throw new BadInput(file, 0, "it can't be loaded; export the game again (" + damaged.getMessage() + ")");
        }
    }
}
