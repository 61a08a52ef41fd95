package dev.fermata.runtime.document;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import java.nio.file.Path;
import java.util.List;

/**
 * A recording of older rules is judged by its goals only while its files are as they were recorded. A save that merely
 * spells a scene in today's way must not end that.
 */
final class OlderRecordings {
    private OlderRecordings() {}

    /** Whether the text means the same as the file, and a recording of older rules needs the file as it is. */
    static boolean needUnchanged(Project project, Path file, String text) {
        List<Path> recordings = Folders.files(project.root()).stream()
                .filter(FileKind.RECORDING::names)
                .toList();
        if (recordings.isEmpty()) {
            return false;
        }
        String fingerprint = Recording.fingerprint(file);
        return recordings.stream().anyMatch(recording -> reliesOn(recording, fingerprint)) && meansSame(file, text);
    }

    private static boolean reliesOn(Path file, String fingerprint) {
        try {
            // Searching the text first spares most saves the parsing.
            if (!TextFile.read(file).contains(fingerprint)) {
                return false;
            }
            Recording recording = RecordingFile.read(file);
            return recording.rules() < Recording.RULES
                    && recording.fingerprints().containsValue(fingerprint);
        } catch (BadInput unreadable) {
            return false;
        }
    }

    private static boolean meansSame(Path file, String text) {
        try {
            return SceneWriter.write(SceneFile.readDocument(file).content(), file)
                    .equals(text);
        } catch (BadInput unreadable) {
            return false;
        }
    }
}
