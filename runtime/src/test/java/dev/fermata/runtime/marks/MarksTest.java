package dev.fermata.runtime.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Color;
import dev.fermata.api.Vec2;
import dev.fermata.api.host.DebugMark;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.history.RunningChecksum;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarksTest {
    private static final String DRAWING = """
            long n = frame.number();
            if (n != 3) {
                Debug.line(Vec2.ZERO, new Vec2(n, -0.5), Color.of("#ff000080"));
                Debug.label(entity().position(), "größe " + n, Color.WHITE);
            }
            for (int i = 0; n > 4 && i < 3000; i++) {
                Debug.circle(Vec2.ZERO, i, Color.BLACK);
            }
            if (n == 2) {
                entity().tiles().findPath(new Cell(0, 0), new Cell(5, 0));
                entity().tiles().findPath(new Cell(0, 0), new Cell(9_000_000, 0));
            }
            """;

    @TempDir
    Path projects;

    @Test
    void marksBelongToTheirFrameAndChangeNoChecksum() {
        Rig plain = open("plain", "").run("step 6");
        Rig rig = open("drawing", DRAWING).run("step 6");
        assertThat(marks(rig)).hasSize(MarkRecorder.MAX_MARKS);
        assertThat(rig.said(Message.Level.WARNING)).singleElement().asString().contains("Walk.java:8", "2000 marks");

        rig.run("goto 2");
        assertThat(marks(rig))
                .containsExactly(
                        new DebugMark(
                                DebugMark.Kind.LINES, List.of(Vec2.ZERO, new Vec2(2, -0.5)), Color.of("#ff000080"), ""),
                        new DebugMark(DebugMark.Kind.LABEL, List.of(new Vec2(2, 0)), Color.WHITE, "größe 2"));
        rig.run("goto 3");
        assertThat(marks(rig)).isEmpty();
        FoundPaths found = rig.node("a").getOrInitial(MarksFeature.FOUND_PATHS);
        assertThat(found.frame()).isEqualTo(2);
        assertThat(found.list())
                .extracting(DebugMark::kind)
                .containsExactly(DebugMark.Kind.LINES, DebugMark.Kind.ARROW);
        assertThat(found.list().get(0).points()).containsExactly(new Vec2(7, 5), new Vec2(57, 5));
        rig.run("goto 1");
        assertThat(rig.node("a").has(MarksFeature.FOUND_PATHS)).isFalse();

        for (int frame = 0; frame <= 6; frame++) {
            assertThat(rig.run("goto " + frame).ask("checksum"))
                    .isEqualTo(plain.run("goto " + frame).ask("checksum"));
        }
        assertThat(new RunningChecksum(new World(rig.bench.editable().world().snapshot())).get())
                .isEqualTo(plain.play().history().checksum());
    }

    private Rig open(String name, String drawing) {
        Path project = projects.resolve(name);
        Rig.script(project, "Walk", "public void update(FrameInfo frame) { entity().moveBy(1, 0); " + drawing + "}");
        return Rig.of(project, Rig.entity("A", "'tiles': {'width': 10, 'height': 10}", "Walk"))
                .run("play");
    }

    private static List<DebugMark> marks(Rig rig) {
        return rig.bench.editable().world().global(MarksFeature.MARKS).list();
    }
}
