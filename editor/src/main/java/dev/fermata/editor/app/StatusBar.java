package dev.fermata.editor.app;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.viewport.PlayActions;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.play.Play;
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

/** The latest problem or a reminder on the left; figures, and work in progress, on the right. */
final class StatusBar extends org.controlsfx.control.StatusBar {
    /** Nanoseconds between updates of the figures, so that they can be read. */
    private static final long INTERVAL = 250_000_000;

    /** Work shows once it has taken this many nanoseconds. */
    private static final long PATIENCE = 400_000_000;

    /** Nanoseconds for which a problem stays. The console keeps it. */
    private static final long PROBLEM_TIME = 12_000_000_000L;

    private final Session session;
    private final Viewport viewport;

    private final Label figures = Widgets.label("", "figures");
    private final Label work = new Label();
    private final Button cancel;

    private final Changed editsChanged = new Changed();
    private @Nullable Message problem;
    private long now;
    private long problemTime;
    private long idleTime;
    private long shownTime;
    private long shownFrame;
    private long spent;
    private String frameCost = "";

    /** The rows that the keep bar would have. */
    private int edits;

    StatusBar(Session session, Viewport viewport, Trigger cancelSteps) {
        this.session = session;
        this.viewport = viewport;

        session.bench().messages().connect(each -> {
            if (each.level().isProblem()) {
                problem = each;
                problemTime = Long.MIN_VALUE;
            } else if (problem != null
                    && each.file() != null
                    && Objects.requireNonNullElse(problem.file(), Path.of("")).startsWith(each.file())) {
                // Good news about the same file or folder.
                problem = null;
            }
        });
        cancel = Widgets.iconButton(MaterialDesignC.CLOSE, "Cancel", () -> {
            session.chores().cancel();
            cancelSteps.emit();
        });
        cancel.setId("cancel");
        setId("status");
        setText("");
        setOnMouseClicked(event -> session.consoleWanted().emit());
        Stream.of(work, figures).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        getRightItems().addAll(work, cancel, figures);
    }

    /** The work is the nanoseconds that this pulse's frames took. */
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
        LoopState state = session.bench().loop().state();
        boolean compiling = session.bench().scripts().isCompiling();
        String doing =
                session.chores().label().orElse(compiling ? "Compiling scripts" : state.busy() ? "Running frames" : "");
        idleTime = doing.isEmpty() || idleTime == 0 ? now : idleTime;
        boolean slow = now - idleTime >= PATIENCE;
        work.setText(slow ? doing : "");
        Widgets.show(cancel, slow && (session.chores().label().isPresent() || state.busy()));
        setProgress(slow ? ProgressBar.INDETERMINATE_PROGRESS : 0);
    }

    private void showMessage() {
        problem = now - problemTime > PROBLEM_TIME ? null : problem;
        if (editsChanged.since(
                session.play(),
                session.play().map(play -> play.editable().edits().count()),
                session.stage().edits().latest())) {
            edits = session.play().isEmpty()
                    ? 0
                    : session.bench()
                            .playMode()
                            .pendingEdits()
                            .includingCurrentPlay()
                            .size();
        }
        if (problem != null) {
            say(
                    problem.show(session.bench().project().root()).replace('\n', ' '),
                    "level-" + EnumType.nameOf(problem.level()));
        } else if (session.bench().scripts().latest().failed()) {
            say(
                    "The scripts don't compile, so "
                            + (session.play().isPresent() ? "the old code goes on" : "Play is blocked")
                            + ". The console says where.",
                    "level-error");
        } else if (edits > 0) {
            say(Widgets.count(edits, "hand edit", "hand edits") + " to keep or discard on Stop", "level-pause");
        } else {
            say(
                    session.play().isEmpty()
                            ? PlayActions.PLAY.shortcut() + " plays, " + PlayActions.PAUSE.shortcut() + " pauses, "
                                    + PlayActions.STEP.shortcut() + " steps. " + WindowActions.SHORTCUTS.shortcut()
                                    + " lists all shortcuts."
                            : "Edit anything. Stop brings the scene back, and offers your edits to keep.",
                    "echo");
        }
    }

    private void say(String text, String style) {
        setText(text);
        if (!getStyleClass().contains(style)) {
            getStyleClass().setAll("status-bar", style);
        }
    }

    private Stream<String> figures() {
        long frame = session.bench().loop().state().frame();
        if (session.mode() == LoopState.Mode.PLAYING && frame > shownFrame) {
            frameCost = String.format(Locale.ROOT, "frame %.1f ms", (double) spent / (frame - shownFrame) / 1e6);
        }
        shownFrame = frame;
        spent = 0;
        return Stream.of(
                viewport.pointer()
                        .map(pointer -> "x " + Math.round(pointer.world().x()) + "  y "
                                + Math.round(pointer.world().y()))
                        .orElse(""),
                Widgets.count(session.stage().world().size(), "entity", "entities"),
                session.play().isPresent() ? frameCost : "",
                session.play().map(Play::history).map(StatusBar::describe).orElse(""));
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
