package dev.fermata.runtime.play;

import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import dev.fermata.runtime.take.Takes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/** Saves a play as a recording, and opens one. */
public record Recordings(PlayMode playMode) {
    /** Saves the play's take in the background. */
    public void save(Play play, Path file) {
        play.editable().edits().commitOpen();
        OptionalLong played = play.history().playhead() == play.take().end()
                ? OptionalLong.of(play.history().checksum())
                : OptionalLong.empty();
        save(playMode.takes().toSave(playMode.takes().current().orElseThrow()), play.build(), played, file);
    }

    /** Names a take, and saves it under that name among the project's recordings. */
    public void name(Takes.Entry take, String name) {
        Path file = fileFor(name);
        if (!name.equals(take.name()) && Files.exists(file)) {
            throw new BadInput("there is a recording with this name already: " + Folders.name(file));
        }
        ScriptLibrary scripts = playMode.document().project().scripts();
        save(playMode.takes().toSave(take), scripts.classes().build(), OptionalLong.empty(), file);
        playMode.takes().rename(take, name);
    }

    /** Where the recording with this name belongs. */
    public Path fileFor(String name) {
        return playMode.document()
                .project()
                .folder()
                .resolve(RecordingFile.FOLDER)
                .resolve(FileNames.checkTyped(name) + Recording.ENDING);
    }

    /** The take is run again from the start, so that its checksums match these scripts. */
    private void save(Recording take, ScriptBuild build, OptionalLong played, Path file) {
        Document document = playMode.document();
        FileKind.RECORDING.checkTarget(file);
        if (document.isUnsaved()) {
            throw new BadInput("a recording refers to its scene's file, so save the scene first");
        }
        Recording recording = playMode.withPresentPaths(take).ofScene(document.file());
        LongSupplier clock = document.project().services().workClock();
        document.tasks().start("Recording", () -> Replay.of(recording, build, clock), replay -> {
            RecordingFile.write(file, replay.found());
            document.messages()
                    .emit(Message.info("recorded " + take.frames() + " frames").at(file, 0));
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
