package dev.fermata.runtime.recording;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.Hashes;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/**
 * All that reached a play from outside, and what came of it.
 *
 * @param start where Play from here began
 * @param inputs each holds from its frame until the next
 * @param fingerprints of the files that the play used, by their paths in the project
 */
public record Recording(
        Path scene,
        long seed,
        Optional<Vec2> start,
        long frames,
        NavigableMap<Long, FrameInput> inputs,
        List<PlannedEdit> edits,
        List<Goal> goals,
        Checksums checksums,
        Map<String, String> fingerprints) {
    public static final String ENDING = ".recording.json";

    /** Nearly two days. */
    public static final long MOST_FRAMES = 10_000_000;

    public Recording {
        if (frames > MOST_FRAMES || goals.stream().anyMatch(goal -> goal.byFrame() > MOST_FRAMES)) {
            throw new BadInput("a recording and its goals end by frame " + MOST_FRAMES);
        }
    }

    /** After the last frame, what was down stays down. */
    public FrameInput input(long frame) {
        FrameInput input = Optional.ofNullable(inputs.floorEntry(frame))
                .map(Map.Entry::getValue)
                .orElse(FrameInput.NOTHING);
        return frame <= frames ? input : input.held();
    }

    public Recording with(Checksums found, Map<String, String> used) {
        return new Recording(scene, seed, start, frames, inputs, edits, goals, found, used);
    }

    /** The files that aren't as they were when this was recorded. */
    public List<String> changedFiles() {
        Project project = Project.of(scene);
        return fingerprints.keySet().stream()
                .filter(file -> !fingerprint(project.resolve(file)).equals(fingerprints.get(file)))
                .toList();
    }

    /** Line ends don't count, since version control changes them. */
    public static String fingerprint(Path file) {
        try {
            return HexFormat.of().toHexDigits(Hashes.of(TextFile.read(file).replace("\r", "")));
        } catch (BadInput unreadable) {
            return "";
        }
    }
}
