package dev.fermata.runtime.document;

import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.tiles.Tileset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A file that a document's world is to be written to, which may be the document's own. */
record SaveTarget(OpenProject project, ParsedScene scene, Path target) {
    boolean isOwnFile() {
        try {
            return Files.isSameFile(scene.file(), target.toAbsolutePath().normalize());
        } catch (IOException missing) {
            return false;
        }
    }

    /** Refuses a target that holds another kind of file, and a prefab that couldn't be read again. */
    void check() {
        boolean isTileset = FileKind.TILESET.names(scene.file());
        if (isTileset != FileKind.TILESET.names(target)) {
            throw refusal("a tileset, and nothing else, has a name that ends in " + Tileset.ENDING);
        }
        if (isTileset) {
            return;
        }
        if (!isOwnFile()) {
            boolean bothPrefabs = FileKind.PREFAB.names(scene.file()) && FileKind.PREFAB.names(target);
            (bothPrefabs ? FileKind.PREFAB : FileKind.SCENE).checkTarget(target);
        }
        scene.checkFits(target);
        nestingFault().ifPresent(fault -> {
            throw refusal(fault.text());
        });
    }

    /** Present if the target is a prefab that would be in a cycle or nest past a limit. */
    Optional<Message> nestingFault() {
        return FileKind.PREFAB.names(target)
                ? project.prefabs()
                        .nestingFault(
                                project.folder().relative(target),
                                scene.editable().world())
                : Optional.empty();
    }

    void write() {
        check();
        String text = SceneWriter.write(scene.editable().world().snapshot(), target);
        if (!(isOwnFile() && OlderRecordings.needUnchanged(project.folder(), target, text))) {
            SafeFile.write(target, text);
        }
    }

    private BadInput refusal(String reason) {
        return new BadInput(target, 0, "it isn't saved: " + reason);
    }
}
