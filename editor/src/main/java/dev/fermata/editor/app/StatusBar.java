package dev.fermata.editor.app;

import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.viewport.PlayActions;
import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.EnumType;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Shows the latest problem or a reminder on the left, and figures and work in progress on the right. */
final class StatusBar extends org.controlsfx.control.StatusBar {
    /** Nanoseconds between updates of the figures, so that they can be read. */
    private static final long INTERVAL = 250_000_000;

    /** Work shows once it has taken this many nanoseconds. */
    private static final long PROGRESS_DELAY = 400_000_000;

    /** Nanoseconds for which a problem stays. The console keeps it. */
    private static final long PROBLEM_TIME = 12_000_000_000L;

    private final PlayMode playMode;
    private final DocumentView view;
    private final Actions actions;

    private final Label figures = Widgets.label("", "figures");
    private final Label work = new Label();
    private final Button cancel;

    private boolean editsOutdated;
    private @Nullable Message problem;
    private long now;
    private long problemTime;
    private long idleTime;
    private long shownTime;
    private long shownFrame;
    private long spent;
    private String frameCost = "";

    /** The hand edits that Stop would offer to keep, in words; empty if there are none. */
    private String edited = "";

    StatusBar(
            PlayMode playMode,
            DocumentView view,
            Actions actions,
            Updates updates,
            Trigger cancelSteps,
            Trigger showConsole) {
        this.playMode = playMode;
        this.view = view;
        this.actions = actions;

        updates.listen(playMode.activeWorld().editsChanged(), () -> editsOutdated = true);
        updates.listen(playMode.pendingEdits().changed(), () -> editsOutdated = true);
        updates.listen(playMode.document().messages(), each -> {
            if (each.level().isProblem()) {
                problem = each;
                problemTime = Long.MIN_VALUE;
            } else if (problem != null
                    && each.file() != null
                    && Objects.requireNonNullElse(problem.file(), Path.of("")).startsWith(each.file())) {
                // A later message about the same file or folder means that the problem is solved.
                problem = null;
            }
        });
        cancel = Widgets.iconButton(MaterialDesignC.CLOSE, "Cancel", () -> {
            playMode.document().tasks().cancel();
            cancelSteps.emit();
        });
        cancel.setId("cancel");
        setId("status");
        setText("");
        setOnMouseClicked(event -> showConsole.emit());
        Stream.of(work, figures).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        getRightItems().addAll(work, cancel, figures);
    }

    /** Call this in every pulse, with the wall time and the time that its frames took, both in nanoseconds. */
    void refresh(long wallTime, long work) {
        now = wallTime;
        spent += work;
        boolean fresh = problemTime == Long.MIN_VALUE;
        problemTime = fresh ? now : problemTime;
        showProgress();
        if (fresh || Math.abs(now - shownTime) >= INTERVAL) {
            shownTime = now;
            showMessage();
            figures.setText(figures().filter(text -> !text.isEmpty()).collect(Collectors.joining("      ")));
        }
    }

    private void showProgress() {
        LoopState state = playMode.loop().state();
        boolean compiling = playMode.document().project().scripts().isCompiling();
        String doing = playMode.document()
                .tasks()
                .label()
                .orElse(compiling ? "Compiling scripts" : state.busy() ? "Running frames" : "");
        idleTime = doing.isEmpty() || idleTime == 0 ? now : idleTime;
        boolean slow = now - idleTime >= PROGRESS_DELAY;
        work.setText(slow ? doing : "");
        Widgets.show(cancel, slow && (playMode.document().tasks().label().isPresent() || state.busy()));
        setProgress(slow ? progress() : 0);
    }

    /** The bar hides at a progress of 0. */
    private double progress() {
        return playMode.document()
                .tasks()
                .progress()
                .map(done -> Math.max(0.01, done))
                .orElse(ProgressBar.INDETERMINATE_PROGRESS);
    }

    private void showMessage() {
        problem = now - problemTime > PROBLEM_TIME ? null : problem;
        if (editsOutdated) {
            editsOutdated = false;
            edited = playMode.current()
                    .map(play -> playMode.pendingEdits().includingCurrentPlay())
                    .filter(edits -> !edits.isEmpty())
                    .map(edits -> "You changed " + KeepableEdit.subjectOf(edits) + ". Stop offers to keep that.")
                    .orElse("");
        }
        if (problem != null) {
            show(
                    problem.show(playMode.document().project().folder().root()).replace('\n', ' '),
                    "level-" + EnumType.nameOf(problem.level()));
        } else if (playMode.document().project().scripts().latest().failed()) {
            show(
                    "The scripts don't compile, so "
                            + (playMode.current().isPresent() ? "the old code goes on" : "Play is blocked")
                            + ". The console says where.",
                    "level-error");
        } else if (playMode.document().isTileset()) {
            show(
                    "Choose tiles, and edit them in the inspector. Scenes and plays take the changes when you save.",
                    "echo");
        } else if (!edited.isEmpty()) {
            show(edited, "level-pause");
        } else {
            show(
                    playMode.current().isEmpty()
                            ? actions.shortcut(PlayActions.PLAY) + " plays, " + actions.shortcut(PlayActions.PAUSE)
                                    + " pauses, "
                                    + actions.shortcut(PlayActions.STEP) + " steps. "
                                    + actions.shortcut(WindowActions.SHORTCUTS)
                                    + " lists all shortcuts."
                            : "Edit anything. Stop brings the scene back, and offers your edits to keep.",
                    "echo");
        }
    }

    private void show(String text, String style) {
        setText(text);
        if (!getStyleClass().contains(style)) {
            getStyleClass().setAll("status-bar", style);
        }
    }

    private Stream<String> figures() {
        long frame = playMode.loop().state().frame();
        if (playMode.loop().state().mode() == LoopState.Mode.PLAYING && frame > shownFrame) {
            frameCost = String.format(Locale.ROOT, "frame %.1f ms", (double) spent / (frame - shownFrame) / 1e6);
        }
        shownFrame = frame;
        spent = 0;
        return Stream.of(
                view.pointer()
                        .map(pointer -> "x " + Math.round(pointer.world().x()) + "  y "
                                + Math.round(pointer.world().y()))
                        .orElse(""),
                playMode.document().isTileset()
                        ? ""
                        : Texts.count(playMode.activeWorld().editable().world().size(), "entity", "entities"),
                playMode.current().isPresent() ? frameCost : "",
                playMode.current().map(Play::history).map(StatusBar::describe).orElse(""));
    }

    private static String describe(History history) {
        double seconds = (double) (history.last() - history.first()) / Clock.FRAMES_PER_SECOND;
        return String.format(
                Locale.ROOT,
                "history %.1f s, %.1f MB%s",
                seconds,
                (double) history.bytes() / (1 << 20),
                history.first() > 0 ? ", full" : "");
    }
}
