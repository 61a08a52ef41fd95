package dev.fermata.runtime.game;

import dev.fermata.runtime.MeadowRoute;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.world.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** A copy of the meadow's game, with a snapshot at the start of each stretch of its recording. */
final class MeadowCopy {
    static final int STRETCH = 100;

    final Recording recording =
            RecordingFile.read(MeadowRoute.SCENE.resolveSibling("recordings/both-levels" + Recording.ENDING));
    private final List<Snapshot> starts = new ArrayList<>();
    private final GameCopy copy;

    MeadowCopy() {
        ScriptBuild build = Replay.compile(recording.scene());
        Project project = Project.of(recording.scene());
        GameFiles files = GameFiles.of(recording.scene(), build);
        EditableWorld editable = StartingWorld.of(files, recording);
        copy = GameCopy.overlaid(
                editable, build, GameServices.forOwnThread(files, project.settings(), System::nanoTime));
        for (int stretch = 0; stretch < recording.frames() / STRETCH; stretch++) {
            starts.add(editable.world().snapshot());
            run(stretch);
        }
    }

    int stretches() {
        return starts.size();
    }

    /** Restores the stretch's snapshot, and plays it. */
    GameCopy play(int stretch) {
        copy.restore(starts.get(stretch));
        run(stretch);
        return copy;
    }

    private void run(int stretch) {
        for (int frame = stretch * STRETCH + 1; frame <= (stretch + 1) * STRETCH; frame++) {
            copy.frame(recording.input(frame), List.of());
        }
    }
}
