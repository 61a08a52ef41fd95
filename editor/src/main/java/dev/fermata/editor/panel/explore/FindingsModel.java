package dev.fermata.editor.panel.explore;

import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.explore.Exploration;
import dev.fermata.runtime.explore.ExploreOptions;
import dev.fermata.runtime.explore.Explorer;
import dev.fermata.runtime.explore.Square;
import dev.fermata.runtime.explore.TaggedEntity;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.play.Recordings;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.take.Takes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Says how a search is going, lists what it has found, and plays that as takes. */
final class FindingsModel {
    /** A line of the list. A click opens its take, if it has one. */
    record Row(String text, Message.Level level, Optional<Recording> take) {}

    private final PlayMode playMode;
    private final ExploreModel explorer;
    private final BackgroundTasks tasks;
    private final StringProperty tag = new SimpleStringProperty("");

    /** The found takes that are in the list of takes. */
    private final IdentityHashMap<Recording, Takes.Entry> listed = new IdentityHashMap<>();

    FindingsModel(PlayMode playMode, ExploreModel explorer, Updates updates) {
        this.playMode = playMode;
        this.explorer = explorer;
        tasks = playMode.document().tasks().newGroup();
        updates.own(tasks::close);
        // What a renewal finds is listed only when it is opened, or each edit would add takes.
        updates.listen(explorer.changed(), () -> {
            boolean tidying = explorer.result()
                    .filter(result -> result.found().phase() == Exploration.Phase.TIDYING)
                    .isPresent();
            if (!explorer.isRenewal() && !tidying) {
                rows().forEach(row -> row.take().ifPresent(this::list));
            }
        });
    }

    /** The entities with this tag that were never touched are ringed. It is empty for none. */
    StringProperty tag() {
        return tag;
    }

    List<TaggedEntity> ringed() {
        return explorer.map().untouched(tag.get());
    }

    /** Emitted when tidying a route begins or ends. */
    Trigger changed() {
        return tasks.changed();
    }

    String status() {
        if (tasks.label().isPresent()) {
            return tasks.label().get() + "…";
        }
        ExploreModel.Result result = explorer.result().orElse(null);
        if (result == null) {
            return explorer.isRunning() ? "Exploring…" : "";
        }
        if (explorer.isOld()) {
            return explorer.isRunning() ? "The map is old. Trying its routes again…" : "The map is old.";
        }
        Exploration found = result.found();
        if (explorer.isRunning() && found.phase() == Exploration.Phase.TIDYING) {
            return "Found something. Tidying its route…";
        }
        String doing = explorer.isRunning()
                ? (explorer.isRenewal() ? "Updating: " : "Exploring: ")
                : found.phase() == Exploration.Phase.FINISHED ? "" : "Stopped: ";
        String from = result.origin().frame() == 0
                ? ""
                : " from frame " + result.origin().frame();
        return doing + Texts.count(found.map().reached().size(), "square", "squares") + from + " in "
                + Texts.count(found.frames(), "frame", "frames")
                + (explorer.isRenewal()
                        ? "; " + explorer.gained().size() + " gained and "
                                + explorer.lost().size() + " lost by the edit"
                        : "");
    }

    /** From 0 to 1, or negative where that isn't known. */
    double progress() {
        return explorer.result()
                .filter(result -> !explorer.isOld())
                .map(result -> result.found().done())
                .orElse(-1.0);
    }

    List<Row> rows() {
        ExploreModel.Result result = explorer.result().orElse(null);
        if (result == null) {
            return List.of();
        }
        Exploration found = result.found();
        List<Row> rows = new ArrayList<>();
        if (found.route().isPresent()) {
            rows.add(new Row(
                    "Goal reached at frame " + found.route().get().frames(), Message.Level.INFO, found.route()));
        } else if (!explorer.isRunning() && result.options().goal().isPresent()) {
            rows.add(note("Goal " + found.notFound() + ". Explore again to search further.", Message.Level.WARNING));
        } else if (!explorer.isRunning() && found.faults().isEmpty()) {
            rows.add(note("No fault found", Message.Level.INFO));
        }
        Path root = playMode.document().project().folder().root();
        found.faults()
                .forEach(each -> rows.add(
                        new Row(each.fault().message().show(root), Message.Level.ERROR, Optional.of(each.take()))));
        if (!tag.get().isEmpty()) {
            String names = ringed().stream().map(TaggedEntity::name).collect(Collectors.joining(", "));
            rows.add(
                    names.isEmpty()
                            ? note("Everything with the tag " + tag.get() + " was touched", Message.Level.INFO)
                            : note("Never touched: " + names, Message.Level.WARNING));
        }
        found.notes().forEach(text -> rows.add(note("Note: " + text, Message.Level.WARNING)));
        return rows;
    }

    /** Plays a route, or goes to the frame of a fault. */
    void open(Recording take) {
        if (take.fault().isPresent()) {
            playMode.returnTo(list(take));
        } else {
            play(list(take), explorer.result().orElseThrow().origin().frame());
        }
    }

    /** Tidies the route to a reached square in the background, and then plays it. */
    void playTo(Square square) {
        ExploreModel.Result result = explorer.result().orElseThrow();
        tasks.start(
                "Tidying the route",
                () -> Explorer.takeTo(
                        square,
                        result.found(),
                        result.origin(),
                        result.options().withThreads(ExploreOptions.defaults().threads())),
                take -> play(add("route", take), result.origin().frame()));
    }

    private void play(Takes.Entry take, long from) {
        if (from == 0) {
            playMode.playAgain(take);
        } else {
            playMode.returnTo(take);
            playMode.signals().seek.emit(from);
            playMode.signals().retake.emit();
        }
    }

    private Takes.Entry list(Recording take) {
        return listed.computeIfAbsent(take, unused -> add(take.fault().isPresent() ? "fault" : "goal", take));
    }

    /** The name is one that no recording has, since saving a take under its own name replaces that file. */
    private Takes.Entry add(String kind, Recording take) {
        Path file =
                new Recordings(playMode).fileFor(kind + "-" + (playMode.takes().count() + 1));
        return playMode.takes().add(Folders.stem(Folders.unusedPath(file)), take);
    }

    private static Row note(String text, Message.Level level) {
        return new Row(text, level, Optional.empty());
    }
}
