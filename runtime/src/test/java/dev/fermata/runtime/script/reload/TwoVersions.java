package dev.fermata.runtime.script.reload;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A script before and after an edit, in one text. {@code «old|new»} marks each difference. */
final class TwoVersions {
    private static final Pattern DIFFERENCE = Pattern.compile("«([^|]*)\\|([^»]*)»");

    private final Path file;
    private final String source;

    /** Writes the old version. */
    TwoVersions(Path project, String name, String source) {
        file = project.resolve("scripts/" + name + ".java");
        this.source = source;
        SafeFile.write(file, DIFFERENCE.matcher(source).replaceAll("$1"));
    }

    Rig reload(Rig rig) {
        SafeFile.write(file, DIFFERENCE.matcher(source).replaceAll("$2"));
        return rig.run("reload");
    }
}
