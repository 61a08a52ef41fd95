package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What commands work on. A play has a world of its own, so a command asks for the world each time that it runs.
 *
 * @param windowed whether the console is the editor's, where the game runs by itself
 * @param folder what file names are relative to
 * @param afterwards runs work once the loop has settled, before any other waiting command
 */
public record ConsoleContext(PlayMode playMode, boolean windowed, Path folder, Consumer<Runnable> afterwards) {
    public Document document() {
        return playMode.document();
    }

    /** Returns the play's world during a play, and otherwise the authored one. Change it only through {@link #edits}. */
    public World world() {
        return playMode.activeWorld().editable().world();
    }

    /** Returns the edit log of {@link #world}. Its edits can be undone, are recorded, and can be kept after Stop. */
    public EditLog edits() {
        return playMode.activeWorld().editable().edits();
    }

    /** Returns the scope that reads and writes paths in {@link #world}. */
    public Scope scope() {
        return playMode.activeWorld().scope();
    }

    /** Returns the current play, and fails the command if there is none. */
    public Play play() {
        return playMode.current().orElseThrow(() -> new BadInput("this needs a play; play starts one"));
    }

    /** Finds the entity that an argument names, and fails the command if there is none. */
    public EntityNode entity(String argument) {
        return EntityName.of(argument).require(world());
    }

    public Path file(String argument) {
        return new Project(folder).resolve(Arguments.unquoted(argument));
    }

    public void print(String text) {
        print(Message.info(text));
    }

    public void print(Message message) {
        document().messages().emit(message);
    }

    /** A {@link Command#completer} for an argument that names an entity. */
    public Stream<String> completeEntity(String word) {
        return new PathCompletion(scope()).entities();
    }

    /** A {@link Command#completer} for a path or a condition. */
    public Stream<String> completePath(String word) {
        return new PathCompletion(scope()).paths(word);
    }

    /** A {@link Command#completer} for an argument that names an input action. */
    Stream<String> completeAction(String word) {
        return document().project().settings().input().keySet().stream();
    }

    /** The project's action with this name, which may be in quotes. */
    String action(String text) {
        return document().project().settings().action(Arguments.unquoted(text));
    }
}
