package dev.fermata.runtime.play;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.recording.Checksums;
import dev.fermata.runtime.recording.RecordedFault;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.recording.SourceFingerprints;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Writes the play of a game that runs without the editor as a recording: when the player asks, and at its first error. */
public final class BugReports {
    /** A game that fails at every launch leaves no more reports than this. The oldest go first. */
    private static final int MAX_REPORTS = 50;

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

    private final PlayMode playMode;
    private final Project project;
    private final Path folder;
    private final Supplier<LocalDateTime> clock;
    private final Checksums checksums = new Checksums();
    private final Signal<String> notices = new Signal<>();
    private boolean scriptFailed;

    /**
     * Call this before the play begins.
     *
     * @param folder holds the reports of all of this user's games, in a folder for each
     */
    public BugReports(PlayMode playMode, Path folder, Supplier<LocalDateTime> clock) {
        this.playMode = playMode;
        this.clock = clock;
        project = playMode.document().project().folder();
        this.folder = folder.resolve(FileNames.portable(Folders.name(project.root())));
        playMode.events().frameSimulated.connect(() -> playMode.current().ifPresent(this::afterFrame));
    }

    /** Tells the player, in a few lines, where a report is or why there is none. */
    public Signal<String> notices() {
        return notices;
    }

    /** Reports the play so far, as the player asks. */
    public void write() {
        playMode.current().ifPresent(play -> write(play, "Reported by the player", Optional.empty(), ""));
    }

    /** Reports an exception of Fermata's own. */
    public void writeCrash(Throwable failure) {
        playMode.current()
                .ifPresent(play -> write(play, "Crashed: " + failure, Optional.empty(), "The game has crashed. "));
    }

    private void afterFrame(Play play) {
        long frame = play.history().playhead();
        addChecksums(play, frame);
        Message error = scriptFailed ? null : play.take().messages().get(frame);
        if (error != null && error.level() == Message.Level.ERROR) {
            scriptFailed = true;
            write(
                    play,
                    error.show(project.root()),
                    Optional.of(new RecordedFault(RecordedFault.Kind.SCRIPT_ERROR, "", "")),
                    "The game ran into an error. ");
        }
    }

    /** A frame that a crash cut short gets the checksum of what it left. */
    private void addChecksums(Play play, long upTo) {
        if (checksums.size() == 0) {
            checksums.add(play.history().recordedChecksum(0).orElseThrow());
        }
        while (checksums.size() <= Math.min(upTo, Recording.MAX_FRAMES)) {
            checksums.add(play.history().checksum());
        }
    }

    private void write(Play play, String note, Optional<RecordedFault> fault, String reason) {
        String notice;
        try {
            Path file = Folders.unusedPath(folder.resolve("report-" + STAMP.format(clock.get()) + Recording.ENDING));
            Recording recording = record(play, note);
            RecordingFile.writeReport(file, fault.map(recording::withFault).orElse(recording));
            discardOldReports();
            notice = reason + "Please send this report to the game's maker:\n" + file;
        } catch (BadInput unwritable) {
            notice = reason + "There is no report:\n" + unwritable.getMessage();
        }
        playMode.document().messages().emit(Message.info(notice.replace('\n', ' ')));
        notices.emit(notice);
    }

    private Recording record(Play play, String note) {
        long end = Math.min(play.take().end(), Recording.MAX_FRAMES);
        addChecksums(play, end);
        Map<Long, String> markers = new TreeMap<>(play.take().markers());
        markers.putIfAbsent(end, note);
        play.take().setMarkers(markers);
        Map<String, String> fingerprints = new TreeMap<>(play.files().fingerprints(play.build()));
        fingerprints.putAll(SourceFingerprints.of(project));
        return play.toRecording().with(checksums, fingerprints);
    }

    private void discardOldReports() {
        Folders.files(folder).stream()
                .filter(file -> Folders.name(file).startsWith("report-") && FileKind.RECORDING.names(file))
                .sorted(Comparator.reverseOrder())
                .skip(MAX_REPORTS)
                .forEach(Folders::discard);
    }
}
