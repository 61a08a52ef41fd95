package dev.fermata.runtime.recording;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.aseprite.AsepriteFile;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.Hashes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The inputs and hand edits of a play, with the checksums that resulted.
 *
 * @param rules the value of {@link #RULES} when its checksums were made
 * @param start where Play from here began
 * @param inputs each holds from its frame until the next
 * @param markers the user's notes, by frame
 * @param fingerprints of the files that the play used, by their paths in the project
 */
public record Recording(
        Path scene,
        int rules,
        long seed,
        LaunchState launch,
        Optional<Vec2> start,
        long frames,
        NavigableMap<Long, FrameInput> inputs,
        List<PlannedEdit> edits,
        List<Goal> goals,
        NavigableMap<Long, String> markers,
        Checksums checksums,
        Map<String, String> fingerprints,
        Optional<RecordedFault> fault) {
    public static final String ENDING = ".recording.json";

    /** The version of the simulation. Raise it, once in a release, when a correction changes what a game computes. */
    public static final int RULES = 2;

    /** This is nearly two days of play. */
    public static final long MAX_FRAMES = 10_000_000;

    public Recording {
        if (frames > MAX_FRAMES || goals.stream().anyMatch(goal -> goal.byFrame() > MAX_FRAMES)) {
            throw new BadInput("a recording and its goals end by frame " + MAX_FRAMES);
        }
        // A given map may be a view of a range, which refuses a frame outside that.
        inputs = Collections.unmodifiableNavigableMap(new TreeMap<>(inputs));
        markers = Collections.unmodifiableNavigableMap(new TreeMap<>(markers));
    }

    /** The input of a frame. After the last frame, actions that were down stay down. */
    public FrameInput input(long frame) {
        FrameInput input = Optional.ofNullable(inputs.floorEntry(frame))
                .map(Map.Entry::getValue)
                .orElse(FrameInput.NOTHING);
        return frame <= frames ? input : input.held();
    }

    /** A copy with the checksums and fingerprints of a run under the present rules. */
    public Recording with(Checksums found, Map<String, String> used) {
        return new Recording(
                scene, RULES, seed, launch, start, frames, inputs, edits, goals, markers, found, used, fault);
    }

    /** Its frames up to one, with other hand edits, and without goals or checksums. */
    public Recording upTo(long frame, List<PlannedEdit> otherEdits) {
        return new Recording(
                scene,
                RULES,
                seed,
                launch,
                start,
                frame,
                inputs.headMap(frame, true),
                otherEdits,
                List.of(),
                markers.headMap(frame, true),
                new Checksums(),
                Map.of(),
                Optional.empty());
    }

    public Recording withFault(RecordedFault shown) {
        return new Recording(
                scene,
                rules,
                seed,
                launch,
                start,
                frames,
                inputs,
                edits,
                goals,
                markers,
                checksums,
                fingerprints,
                Optional.of(shown));
    }

    /** A copy for a scene that has been saved under another name. */
    public Recording ofScene(Path file) {
        return new Recording(
                file,
                rules,
                seed,
                launch,
                start,
                frames,
                inputs,
                edits,
                goals,
                markers,
                checksums,
                fingerprints,
                fault);
    }

    /** Whether a replay has more to check than that the frames are the same. */
    public boolean hasGoalsOrFault() {
        return !goals.isEmpty() || fault.isPresent();
    }

    public Recording withEdits(List<PlannedEdit> other) {
        return new Recording(
                scene,
                rules,
                seed,
                launch,
                start,
                frames,
                inputs,
                other,
                goals,
                markers,
                checksums,
                fingerprints,
                fault);
    }

    /** The files that aren't as they were when this was recorded. */
    public List<String> changedFiles() {
        Project project = Project.of(scene);
        Stream<String> added = Folders.files(project.scripts()).stream()
                .filter(file -> Folders.name(file).endsWith(".java"))
                .map(project::relative)
                .filter(file -> !fingerprints.containsKey(file));
        Stream<String> changed = fingerprints.keySet().stream()
                .filter(file -> !fingerprint(project.resolve(file)).equals(fingerprints.get(file)));
        return Stream.concat(changed, added).toList();
    }

    /** Whether a mismatch is caused by a correction in Fermata, and not by a change in the user's files. */
    public boolean isOutdated() {
        return rules < RULES && changedFiles().isEmpty();
    }

    /** A hash of a file's content. Line ends in text don't count, since version control changes them. */
    public static String fingerprint(Path file) {
        try {
            String content = Folders.name(file).endsWith(".jar") || AsepriteFile.isNamed(file)
                    ? Files.readString(file, StandardCharsets.ISO_8859_1)
                    : TextFile.read(file).replace("\r", "");
            return HexFormat.of().toHexDigits(Hashes.of(content));
        } catch (BadInput | IOException unreadable) {
            return "";
        }
    }
}
