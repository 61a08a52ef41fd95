package dev.fermata.editor.panel.console;

import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.Subscriptions;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The console's log, and the commands that wait to run. */
final class ConsoleModel {
    /** Older lines are dropped, so that a script which logs in every frame can't fill the memory. */
    static final int MOST_LINES = 5000;

    /** An edit of more fields than this is logged by its label alone. */
    private static final int MOST_FIELDS_LISTED = 3;

    /** An edit of one of these is named by its label, since their values mean nothing to the user. */
    private static final Set<String> UNLISTED_PARTS =
            Set.of(Components.TREE_POSITION.key(), Components.BASES.key(), Components.CHANGED_FILES.key());

    /**
     * A message, or the echo of a command.
     *
     * @param frame the frame in which a message came; empty while editing and for an echo
     */
    record Line(OptionalLong frame, Message message, boolean echo) {
        boolean isLink() {
            return message.line() > 0 || message.entity() != null || message.moment() != null;
        }
    }

    private final Console console;
    private final PlayMode playMode;
    private final Selection selection;
    private final OpenScripts scripts;
    private final ObservableList<Line> lines = FXCollections.observableArrayList();
    private final Deque<Line> unshown = new ArrayDeque<>();
    private final Subscriptions playSubscriptions = new Subscriptions();
    private final Trigger appended = new Trigger();
    private final Updates.Update append;

    ConsoleModel(Console console, PlayMode playMode, Selection selection, OpenScripts scripts, Updates updates) {
        this.console = console;
        this.playMode = playMode;
        this.selection = selection;
        this.scripts = scripts;
        append = updates.add(this::appendUnshown);
        updates.listen(playMode.document().messages(), this::log);
        updates.listen(playMode.activeWorld().switched(), this::followEditsInPlay);
        updates.own(playSubscriptions);
        updates.eachPulse(now -> proceed());
    }

    /** New lines are added once a pulse. */
    ObservableList<Line> lines() {
        return lines;
    }

    /** Emitted when lines have been added. */
    Trigger appended() {
        return appended;
    }

    void submit(String commands) {
        add(new Line(OptionalLong.empty(), Message.info("> " + commands), true));
        console.submit(commands);
    }

    List<String> complete(String line) {
        return console.complete(line);
    }

    /** Forgets the commands that are waiting for a long step to end. */
    void cancel() {
        console.cancel();
    }

    void clear() {
        lines.clear();
    }

    String textOf(Line line) {
        return line.message().show(playMode.document().project().folder().root());
    }

    /** Goes to the entity, the frame and the script that a line names. A place in any other file is returned, for the view to show. */
    Optional<SourceLine> follow(Line line) {
        Message message = line.message();
        Optional.ofNullable(message.entity()).ifPresent(selection::set);
        Message.Moment moment = message.moment();
        if (moment != null) {
            playMode.signals().seek.emit(moment.frame());
            Optional.ofNullable(moment.file()).ifPresent(script -> scripts.open(script, moment.line()));
        }
        Path file = message.file();
        if (file != null && Folders.name(file).endsWith(".java")) {
            scripts.open(file, message.line());
            return Optional.empty();
        }
        return file != null && message.line() > 0
                ? Optional.of(new SourceLine(file, message.line()))
                : Optional.empty();
    }

    private void proceed() {
        try {
            console.proceed();
        } catch (BadInput refused) {
            playMode.document().messages().emit(refused.problem());
        }
    }

    private void followEditsInPlay() {
        playSubscriptions.close();
        playMode.current()
                .ifPresent(play -> playSubscriptions.add(
                        play.editable().edits().committed().subscribe(changes -> logEdit(play, changes))));
    }

    private void logEdit(Play play, List<Change> changes) {
        boolean listsFields = changes.size() <= MOST_FIELDS_LISTED
                && changes.stream()
                        .allMatch(change -> change.address() instanceof Address.OfField field
                                && !UNLISTED_PARTS.contains(field.owner().part()));
        Stream<String> texts = listsFields
                ? changes.stream().map(change -> describe(play, change))
                : play.editable().edits().latest().map(Edit::label).stream();
        texts.forEach(text -> log(Message.of(Message.Level.PAUSE, text + " by hand")));
    }

    private static String describe(Play play, Change change) {
        World world = play.editable().world();
        Address.OfField field = (Address.OfField) change.address();
        return field.describe(world) + " "
                + play.schema().contrast(Objects.requireNonNull(world.find(field.entity())), change);
    }

    private void log(Message message) {
        OptionalLong frame = playMode.current().stream()
                .mapToLong(play -> play.editable().world().global(Clock.TYPE).frame())
                .findFirst();
        add(new Line(frame, message, false));
    }

    private void add(Line line) {
        unshown.add(line);
        if (unshown.size() > MOST_LINES) {
            unshown.remove();
        }
        append.request();
    }

    private void appendUnshown() {
        if (!unshown.isEmpty()) {
            lines.addAll(unshown);
            unshown.clear();
            lines.remove(0, Math.max(0, lines.size() - MOST_LINES));
            appended.emit();
        }
    }
}
