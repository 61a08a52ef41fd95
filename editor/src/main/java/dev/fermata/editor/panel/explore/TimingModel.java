package dev.fermata.editor.panel.explore;

import dev.fermata.editor.model.TakeWindows;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.explore.ExploreOptions;
import dev.fermata.runtime.explore.Origin;
import dev.fermata.runtime.explore.TimingWindow;
import dev.fermata.runtime.explore.TimingWindows;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Measures the timing windows of the present take in the background, and drops them when anything that they depend on changes. */
final class TimingModel {
    private record Progress(List<TimingWindow> windows, int presses) {}

    private final PlayMode playMode;
    private final TakeWindows windows;
    private final BackgroundTasks tasks;
    private AtomicReference<@Nullable Progress> mailbox = new AtomicReference<>();
    private List<Object> measured = List.of();
    private int presses;

    TimingModel(PlayMode playMode, TakeWindows windows, Updates updates) {
        this.playMode = playMode;
        this.windows = windows;
        tasks = playMode.document().tasks().newGroup();
        updates.own(tasks::close);
        updates.eachPulse(now -> Optional.ofNullable(mailbox.getAndSet(null)).ifPresent(this::show));
        updates.add(this::dropIfOutdated)
                .on(
                        playMode.events().historyChanged,
                        playMode.events().reloaded,
                        playMode.activeWorld().editsChanged());
    }

    boolean canMeasure() {
        return playMode.current().filter(play -> play.take().end() > 0).isPresent();
    }

    void measure() {
        Play play = playMode.current().orElseThrow();
        if (play.take().changes().values().stream()
                .allMatch(input -> input.down().isEmpty())) {
            throw new BadInput("nothing is pressed in this take, so it has no timing windows");
        }
        if (!play.isRetaking()) {
            playMode.signals().pause.emit();
        }
        drop();
        measured = version();
        Origin start = Origin.startOf(playMode.document(), play.toRecording());
        AtomicReference<@Nullable Progress> own = mailbox;
        tasks.start(
                "Measuring timing windows",
                () -> TimingWindows.measure(
                        start, ExploreOptions.defaults(), (soFar, all) -> own.set(new Progress(soFar, all))),
                all -> {
                    own.set(null);
                    show(new Progress(all, all.size()));
                });
    }

    /** It is empty while no windows show. */
    String summary() {
        List<TimingWindow> all = windows.all();
        if (all.isEmpty()) {
            return "";
        }
        return "Timing of " + (all.size() < presses ? all.size() + " of " : "")
                + Texts.count(presses, "press", "presses") + ": "
                + tightest()
                        .map(window -> "the tightest is " + window.action() + " in frame " + window.frame() + ", with "
                                + Texts.count(window.width(), "frame", "frames"))
                        .orElse("none is tight");
    }

    /** Goes to the frame of the press with the narrowest window. */
    void showTightest() {
        tightest()
                .ifPresent(window ->
                        playMode.current().ifPresent(play -> play.takeEditor().goTo(window.frame())));
    }

    private Optional<TimingWindow> tightest() {
        return windows.all().stream().filter(TimingWindow::isClosed).min(Comparator.comparingInt(TimingWindow::width));
    }

    private void show(Progress progress) {
        presses = progress.presses();
        windows.set(progress.windows());
    }

    private void dropIfOutdated() {
        if (!measured.isEmpty() && !measured.equals(version())) {
            drop();
        }
    }

    private void drop() {
        tasks.cancel();
        mailbox = new AtomicReference<>();
        measured = List.of();
        windows.set(List.of());
    }

    private List<Object> version() {
        return playMode.current()
                .map(play -> {
                    Recording take = play.toRecording();
                    return List.of(
                            play,
                            take.inputs(),
                            take.edits(),
                            take.goals(),
                            play.schema().classes().build());
                })
                .orElse(List.of());
    }
}
