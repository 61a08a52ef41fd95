package dev.fermata.runtime.project;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.file.WatchedFile;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.script.compile.ScriptClasses;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A scene file that has been read into a world. Any thread may read one and then hand it to a document.
 */
public record ParsedScene(WatchedFile watched, SceneFile source, EditableWorld editable) {
    public static ParsedScene read(Path file) {
        return read(file, SceneFile::read);
    }

    /** Like {@link #read}, but takes a tileset too. */
    public static ParsedScene readDocument(Path file) {
        return read(file, SceneFile::readDocument);
    }

    private static ParsedScene read(Path file, Function<Path, SceneFile> reader) {
        WatchedFile watched = new WatchedFile(file.toAbsolutePath().normalize());
        SceneFile source = reader.apply(watched.path());
        return new ParsedScene(watched, source, EditableWorld.of(source.content()));
    }

    /** Reads a scene and brings its prefab instances up to date. The notes say what that changed or couldn't read. */
    public static ParsedScene readUpdated(Path file, ScriptClasses classes, Consumer<Message> notes) {
        ParsedScene scene = read(file);
        new PrefabLibrary(Project.of(file), () -> classes, notes)
                .update(scene.editable)
                .forEach(notes);
        return scene;
    }

    public Path file() {
        return watched.path();
    }

    /** The world as the text of its file. */
    public String text() {
        return SceneWriter.write(editable.world().snapshot(), file());
    }

    /** Refuses a prefab file as the target unless the world could be read back from it. */
    public void checkFits(Path target) {
        int tops = editable.world().root().children().size();
        if (FileKind.PREFAB.names(target) && tops != 1) {
            throw new BadInput(
                    target,
                    0,
                    "it isn't saved: a prefab needs exactly one entity without a parent, and this has " + tops);
        }
    }
}
