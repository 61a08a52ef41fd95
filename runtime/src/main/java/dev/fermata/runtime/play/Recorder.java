package dev.fermata.runtime.play;

import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.recording.Checksums;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.script.compile.ScriptBuild;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.LongSupplier;

/** Saves a play as a recording, and opens one. */
public record Recorder(PlayMode playMode) {
    /** Saves in the background. The take is run again from the start, so its checksums match the current scripts. */
    public void save(Play play, Path file) {
        Document document = playMode.document();
        FileKind.RECORDING.checkTarget(file);
        if (document.isUnsaved()) {
            throw new BadInput("a recording refers to its scene's file, so save the scene first");
        }
        play.editable().edits().commitOpen();
        long end = play.take().end();
        Recording recording = new Recording(
                document.file(),
                Recording.RULES,
                play.seed(),
                play.launch(),
                play.start(),
                end,
                new TreeMap<>(play.take().changes().subMap(1L, true, Math.max(1, end), true)),
                play.editable().edits().planned(0, end),
                List.copyOf(play.goals()),
                new Checksums(),
                Map.of());
        OptionalLong played = play.history().playhead() == end
                ? OptionalLong.of(play.history().checksum())
                : OptionalLong.empty();
        ScriptBuild build = play.schema().classes().build();
        LongSupplier clock = document.project().services().workClock();
        document.tasks().start("Recording", () -> Replay.of(recording, build, clock), replay -> {
            RecordingFile.write(file, replay.found());
            document.messages().emit(Message.info("recorded " + end + " frames").at(file, 0));
            replay.missed()
                    .forEach(goal -> document.messages()
                            .emit(Message.warning("the recording misses its goal " + goal)
                                    .at(file, 0)));
            if (played.isPresent() && played.getAsLong() != replay.last()) {
                document.messages()
                        .emit(Message.warning(
                                        "it ends otherwise than this play did; scripts or files changed on the way, or some state isn't rewound")
                                .at(file, 0));
            }
        });
    }

    /**
     * Starts a new play with the recording as its take, and runs it to its end, so that all of it is on the timeline.
     */
    public void open(Recording recording) {
        Document document = playMode.document();
        if (!recording.scene().equals(document.file())) {
            throw new BadInput("this is a recording of another scene: " + recording.scene());
        }
        List<String> changed = recording.changedFiles();
        if (!changed.isEmpty()) {
            document.messages().emit(Message.warning("changed since it was recorded: " + String.join(", ", changed)));
        }
        playMode.signals().stop.emit();
        playMode.startNextWith(recording);
        playMode.signals().retakeAtOnce.emit();
    }
}
