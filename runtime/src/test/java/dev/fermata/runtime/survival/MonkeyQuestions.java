package dev.fermata.runtime.survival;

import dev.fermata.runtime.file.TextFile;
import java.util.List;

/** The monkey's pausepoints, questions about the past, ghosts and recordings. */
final class MonkeyQuestions extends MonkeyActions {
    private String shot = SHOT;

    MonkeyQuestions(Monkey monkey) {
        super(monkey);
        bench.openProject().relinked().connect(move -> shot = move.pathOf(shot));
    }

    @Override
    void addAll() {
        add(
                5,
                "pausepoint",
                () -> command("pausepoint " + pick(List.of("Spinner", "Walker", "Gun")) + ".java:"
                        + random.nextInt(6, 16) + pick(List.of("", " if " + condition()))));
        add(5, "pausewhen", () -> command("pausewhen " + pick(List.of(condition(), path() + " changes"))));
        add(10, "clear pausepoints", () -> command("pausepoints clear"));
        add(15, "why", () -> command("why " + path()));
        add(10, "find", () -> command("find " + pick(List.of(condition(), condition(), "next", "previous"))));
        add(
                4,
                "hits",
                () -> command("hits " + pick(List.of("Spinner", "Walker", "Gun")) + ".java:" + random.nextInt(6, 16)));
        add(12, "inside", () -> command("inside " + random.nextInt(1, 16)));
        add(10, "diff", () -> command("diff"));
        add(2, "ghost", this::lookAhead);
        add(2, "record", () -> command("save; record " + recording()));
        add(1, "replay", () -> command("replay " + recording()));
        add(15, "checksum", () -> bench.playMode().current().ifPresent(Consistency::checkChecksum));
    }

    /** Not once shots carry guns: those multiply, and only time would end that, which stands still here. */
    private void lookAhead() {
        String id = entity().id();
        if (!TextFile.read(bench.project().resolve(shot)).contains("\"Gun\"")) {
            command("ghost @" + quoted(id));
        }
    }

    private String condition() {
        return pick(List.of(
                path() + " > " + pick(RandomValues.NUMBERS),
                "not exists(@" + quoted(entity().id()) + ")",
                "frame == " + random.nextInt(40)));
    }

    private String path() {
        return field().path();
    }

    private String recording() {
        return quoted(bench.project().resolve("take.recording.json").toString());
    }
}
