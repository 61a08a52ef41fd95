package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.TakeEditor;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.take.InputEdit;
import dev.fermata.runtime.take.Press;
import dev.fermata.runtime.take.Takes;
import java.util.List;

/** The monkey's plays, rewinds, input and takes. */
final class MonkeyPlays extends MonkeyActions {

    MonkeyPlays(Monkey monkey) {
        super(monkey);
    }

    @Override
    void addAll() {
        add(6, "play", () -> command("play"));
        add(2, "play from here", () -> {
            bench.signals().stop.emit();
            bench.playMode().startNextAt(point());
            bench.signals().pause.emit();
            bench.settle();
        });
        add(15, "resume", () -> command("resume"));
        add(15, "pause", () -> command("pause"));
        add(14, "stop", () -> command("stop"));
        add(14, "stop and keep", () -> {
            monkey.allowSceneChange();
            command("stop keep");
        });
        add(70, "step", () -> command("step " + random.nextInt(1, 8)));
        add(40, "pulse", () -> rig.pulse(random.nextLong(4 * Rig.PULSE)));
        add(40, "back", () -> command("back " + random.nextInt(6)));
        add(20, "look back", this::lookBack);
        add(15, "retake", () -> command("retake"));
        add(4, "retake in time", bench.signals().retake::emit);
        add(40, "input", () -> command(pick(List.of("press ", "release ")) + action()));
        add(6, "stick", () -> command("press " + action() + " 0.4"));
        add(4, "point", () -> command("point " + random.nextInt(-99, 99) + " " + random.nextInt(-99, 99)));
        add(2, "rebind", () -> command("control K"));
        add(3, "door", () -> command("press down; step; release down"));
        add(
                10,
                "pace",
                () -> command(pick(List.of("speed ", "timescale ")) + pick(List.of("0", "0.5", "1", "1", "3"))));
        add(
                6,
                "switch",
                () -> command(pick(List.of("enable ", "enable ", "disable "))
                        + pick(List.of("physics", "scripts", "animation", "motion"))));
        add(
                25,
                "edit input",
                () -> command("input " + pick(List.of("right ", "jump ", "fire ")) + frames()
                        + pick(List.of(" down", " up"))));
        add(
                12,
                "insert or delete frames",
                () -> bench.playMode().current().ifPresent(play -> {
                    long first = random.nextLong(1, play.take().end() + 2);
                    play.takeEditor()
                            .perform(
                                    "Test",
                                    track -> random.nextBoolean()
                                            ? InputEdit.insert(track, first, 2)
                                            : InputEdit.delete(track, new FrameRange(first, first + 2)));
                }));
        add(5, "drag input", () -> bench.playMode().current().ifPresent(this::dragInput));
        add(
                1,
                "play a take again",
                () -> bench.playMode().playAgain(bench.playMode().takes().get(recentTake())));
        add(10, "return to a take", this::returnToTake);
        add(4, "overdub", () -> command("overdub jump"));
        add(6, "loop", () -> command("loop " + pick(List.of(frames(), "off"))));
        add(3, "marker", () -> command("marker here"));
        add(1, "compare", () -> command("takes; compare " + recentTake()));
    }

    /** One in three is left open, for the next action to end. */
    private void dragInput(Play play) {
        long first = random.nextLong(1, play.take().end() + 2);
        TakeEditor.InputGesture gesture = play.takeEditor().begin("Drag");
        for (int frames : List.of(1, 3)) {
            gesture.preview(track -> InputEdit.press(track, new Press("jump", first, first + frames)));
            bench.settle();
        }
        pick(List.<Runnable>of(gesture::commit, gesture::cancel, () -> {})).run();
    }

    /** Not the one that leaves the scene. */
    private String action() {
        return pick(List.of("left", "right", "up", "jump", "fire", "pause", "confirm"));
    }

    private String frames() {
        long first = random.nextLong(1, rig.frame() + 3);
        return first + " " + (first + random.nextInt(5));
    }

    private int recentTake() {
        return Math.max(1, bench.playMode().takes().all().size() - random.nextInt(3));
    }

    private void returnToTake() {
        Takes takes = bench.playMode().takes();
        // An empty edit ends a drag that was left open, which may begin a take.
        bench.playMode().activeWorld().undoLog().perform("Nothing", gesture -> {});
        Takes.Entry take = takes.get(recentTake());
        Recording content = takes.content(take);
        command("take " + take.number());
        bench.playMode().current().ifPresent(play -> {
            assertThat(rig.frame()).as("the frame that it returns to").isEqualTo(content.frames());
            assertThat(play.toRecording().inputs()).isEqualTo(content.inputs());
        });
    }

    private void lookBack() {
        if (bench.playMode().current().isPresent()) {
            command("pause");
            rig.play().editable().edits().commitOpen();
            long frame = rig.frame();
            long checksum = rig.play().history().checksum();
            command("goto "
                    + random.nextLong(
                            rig.play().history().first(), rig.play().history().last() + 1));
            Consistency.check(bench.editable());
            command("goto " + frame);
            assertThat(rig.play().history().checksum())
                    .as("the checksum after looking back")
                    .isEqualTo(checksum);
        }
    }
}
