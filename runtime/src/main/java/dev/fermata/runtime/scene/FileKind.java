package dev.fermata.runtime.scene;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.Tileset;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of file that commands write under a name that the user types. Each replaces only its own kind. */
public enum FileKind {
    SCENE("a scene", Project.SCENE_ENDING, "(?s)\\s*\\{.*\"entities\"\\s*:\\s*\\[.*"),
    PREFAB("a prefab", Project.PREFAB_ENDING, "(?!)"),
    TILESET("a tileset", Tileset.ENDING, "(?!)"),
    RECORDING("a recording", ".recording.json", "(?s)\\s*\\{[^\\[]*\"frames\"\\s*:.*"),
    SAVE("a saved game", SaveFile.ENDING, "(?s)\\s*\\{\\s*\"format\"[^,]*,\\s*\"storage\"\\s*:.*"),
    PICTURE("a PNG picture", ".png", "(?s)\\x89PNG.*"),
    ANIMATION("a GIF", ".gif", "(?s)GIF8[79]a.*"),
    TEST_REPORT("a test report", "", "(?s).*<testsuite.*");

    /** The number of bytes at a file's start that are searched for its signature. */
    private static final int HEAD_BYTES = 65_536;

    private final String description;
    private final String ending;
    private final Pattern signature;

    /** A file is recognised by the ending of its name, or else by the signature at its start. */
    FileKind(String description, String ending, String signature) {
        this.description = description;
        this.ending = ending;
        this.signature = Pattern.compile(signature);
    }

    /** Whether the file's name says that it is of this kind. */
    public boolean names(Path file) {
        return !ending.isEmpty() && Folders.name(file).toLowerCase(Locale.ROOT).endsWith(ending);
    }

    /** Refuses to overwrite a file of another kind. An empty file may always be overwritten. */
    public void checkTarget(Path target) {
        try {
            if (!Files.isRegularFile(target) || Files.size(target) == 0) {
                return;
            }
            Optional<FileKind> found = of(target.toRealPath());
            if (!found.equals(Optional.of(this))) {
                String what = found.map(kind -> kind.description + ", and not ").orElse("not ") + description;
                throw new BadInput(target, 0, "this is " + what + ", so it isn't overwritten; choose another name");
            }
        } catch (IOException failure) {
            throw BadInput.of(target, "can't be read", failure);
        }
    }

    private static Optional<FileKind> of(Path file) throws IOException {
        Optional<FileKind> named =
                Stream.of(values()).filter(kind -> kind.names(file)).findFirst();
        if (named.isPresent()) {
            return named;
        }
        try (InputStream input = Files.newInputStream(file)) {
            String text = new String(input.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
            // A saved game's keys and a recording's edits may hold the word that marks a scene, so they are tried
            // first.
            return Stream.of(SAVE, RECORDING, SCENE, PICTURE, ANIMATION, TEST_REPORT)
                    .filter(kind -> kind.signature.matcher(text).matches())
                    .findFirst();
        }
    }
}
