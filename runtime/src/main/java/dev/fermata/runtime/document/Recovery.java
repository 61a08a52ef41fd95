package dev.fermata.runtime.document;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.edit.KeepableEditWriter;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.World;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Keeps a scene's unsaved work outside its project, for after a crash: the authored scene in one file, and in another
 * the scene as it would be with the hand edits of a play that haven't been kept yet.
 */
public final class Recovery implements AutoCloseable {
    /** Nanoseconds between two writes while the user goes on editing. */
    private static final long INTERVAL = 2_000_000_000;

    private static final String FROM_PLAY = "-play" + Project.SCENE_ENDING;

    private final Document document;
    private final Supplier<List<KeepableEdit>> playEdits;
    private final Path folder;
    private final RecoveryFile authored;
    private final RecoveryFile played;

    /** Each editor has files of its own, so that none overwrites what a crashed one left. */
    private final String owner = UUID.randomUUID().toString();

    private long lastWrite;

    /**
     * Writes nothing yet.
     *
     * @param playEdits gives the hand edits of plays that have been neither kept nor discarded
     */
    public Recovery(Document document, Supplier<List<KeepableEdit>> playEdits, Path folder) {
        this.document = document;
        this.playEdits = playEdits;
        this.folder = folder;
        Executor background = document.project().services().background();
        authored = new RecoveryFile(background, document.messages()::emit);
        played = new RecoveryFile(background, document.messages()::emit);
    }

    /**
     * Writes the authored scene and waits for that. Call it before a play begins, since a script may end the process.
     */
    public void writeNow() {
        update();
        authored.awaitWrite();
    }

    /** Whether a leftover file includes a play's hand edits. */
    public static boolean isFromPlay(Path leftover) {
        return Folders.name(leftover).endsWith(FROM_PLAY);
    }

    /** Returns the recovery files of this scene that were left by editors that didn't close properly. */
    public List<Path> leftovers() {
        return filesOf(document.file(), folder).stream()
                .filter(file -> !Folders.name(file).contains(owner))
                .toList();
    }

    /** The recovery files that any editor has in the folder for a document's file. */
    public static List<Path> filesOf(Path documentFile, Path folder) {
        return Folders.files(folder).stream()
                .filter(file -> Folders.name(file).startsWith(prefix(documentFile)))
                .toList();
    }

    /** Loads a leftover file as a step of undo. It is deleted once this editor's own recovery file has its content. */
    public void restore(Path leftover) {
        document.replaceScene(
                "Recover unsaved work", SceneFile.readDocument(leftover).content());
        update();
        if (authored.awaitWrite()) {
            Folders.delete(leftover);
        }
    }

    /** Call this on every pulse, with the wall time in nanoseconds. */
    public void pulse(long now) {
        if (authored.isIdle() && played.isIdle() && Math.abs(now - lastWrite) >= INTERVAL) {
            lastWrite = now;
            update();
        }
    }

    /** Removes the files, when the scene is closed on purpose. */
    @Override
    public void close() {
        authored.remove();
        played.remove();
    }

    private void update() {
        World world = document.editable().world();
        long changes = world.journal().changeCount();
        if (document.isUnsaved()) {
            authored.update(
                    folder.resolve(prefix() + owner + (document.isTileset() ? Tileset.ENDING : Project.SCENE_ENDING)),
                    changes,
                    world::snapshot,
                    UnaryOperator.identity());
        } else {
            authored.remove();
        }
        List<KeepableEdit> edits = playEdits.get().stream()
                .filter(edit -> edit.caveat() != KeepableEdit.Caveat.SPAWNED
                        && edit.scene().isEmpty())
                .toList();
        if (edits.isEmpty()) {
            played.remove();
        } else {
            played.update(
                    folder.resolve(prefix() + owner + FROM_PLAY), List.of(changes, edits), world::snapshot, scene -> {
                        EditableWorld copy = EditableWorld.of(scene);
                        KeepableEditWriter.keep(copy, edits);
                        return copy.world().snapshot();
                    });
        }
    }

    private String prefix() {
        return prefix(document.file());
    }

    private static String prefix(Path documentFile) {
        return UUID.nameUUIDFromBytes(documentFile.toString().getBytes(StandardCharsets.UTF_8)) + "_";
    }
}
