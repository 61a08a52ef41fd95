package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A straight run of a scene, and the other ways of reaching its last frame, which must all agree with it. */
final class Doors {
    private static final int GHOST_STEP = 15;

    private final Rig rig;
    private final int frames;
    private final String watched;
    private final List<Long> checksums = new ArrayList<>();
    private final List<String> path = new ArrayList<>();

    /** Plays straight through. The ghost follows the entity with this name, whose x is a whole number. */
    Doors(Rig rig, int frames, String watched) {
        this.rig = rig;
        this.frames = frames;
        this.watched = watched;
        rig.run("play");
        for (int frame = 0; frame <= frames; frame++) {
            rig.run(frame == 0 ? "" : "step");
            checksums.add(rig.play().history().checksum());
            path.add("frame " + frame + ": x " + rig.ask("get " + watched + ".transform.x") + ", y 0");
        }
        assertQuiet("a straight run");
    }

    void check(RandomGenerator random) {
        IntSupplier past = () -> random.nextInt(1, frames - GHOST_STEP);
        for (int i = 0; i < 3; i++) {
            playOnAfter("goto " + past.getAsInt() + "; resume; pause");
        }
        playOnAfter("goto " + past.getAsInt() + "; retake");
        playOnAfter("goto 0; retake");
        playOnAfter("destroy " + watched + "; step; goto " + past.getAsInt() + "; resume; pause");
        playOnAfter("goto " + past.getAsInt() + "; resume; pause; destroy " + watched + "; undo");
        checkGhost(past.getAsInt());
        playOnAfter("goto " + past.getAsInt() + "; reload; retake");
        playOnAfter("goto " + past.getAsInt() + "; resume; pause; reload");
        Path recording = rig.bench.project().root().resolve("doors.recording.json");
        playOnAfter("record \"" + recording + "\"; stop; replay \"" + recording + "\"");
    }

    private void playOnAfter(String door) {
        rig.run(door);
        while (rig.frame() < frames) {
            rig.run("step");
        }
        assertQuiet(door);
        for (int frame = 0; frame <= frames; frame++) {
            assertThat(rig.run("goto " + frame).play().history().checksum())
                    .as("frame %d after '%s'", frame, door)
                    .isEqualTo(checksums.get(frame));
        }
    }

    private void checkGhost(int from) {
        rig.run("goto " + from);
        int first = rig.messages.size();
        rig.run("ghost " + watched);
        assertThat(rig.messages.stream().skip(first).map(Message::text))
                .as("the ghost from frame %d", from)
                .containsAll(IntStream.iterate(from + GHOST_STEP, frame -> frame <= frames, frame -> frame + GHOST_STEP)
                        .mapToObj(path::get)
                        .toList());
    }

    private void assertQuiet(String door) {
        assertThat(rig.said(Message.Level.ERROR)).as("errors of '%s'", door).isEmpty();
        assertThat(rig.said(Message.Level.WARNING)).as("warnings of '%s'", door).isEmpty();
    }
}
