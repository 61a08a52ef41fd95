package dev.fermata.runtime.assets;

import dev.fermata.runtime.background.Progress;
import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.links.ScriptLiteral;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Renames and moves a project's files, and rewrites every use of them. Each move is one step of undo, and all or nothing.
 * It is worked out in the background, and then carried out on the project's thread.
 */
public final class AssetMoves {
    private record Prepared(MovePlan plan, RecordingRenewal renewal) {}

    private final OpenProject project;
    private final BackgroundTasks tasks;
    private final Supplier<EditLog> undoLog;
    private final FileTransaction.Faults faults;

    /** The steps go to whichever log is the undo stack when they are done. */
    public AssetMoves(
            OpenProject project, BackgroundTasks tasks, Supplier<EditLog> undoLog, FileTransaction.Faults faults) {
        this.project = project;
        this.tasks = tasks;
        this.undoLog = undoLog;
        this.faults = faults;
    }

    /** The string literals in scripts that name the old paths. */
    public List<Message> literalsNaming(Relocation relocation) {
        return ScriptLiteral.allIn(project.folder()).stream()
                .filter(literal -> literal.moved(relocation).isPresent())
                .map(ScriptLiteral::toMessage)
                .toList();
    }

    /** Starts moves that {@link AssetPaths} has made. */
    public void move(Relocation relocation, boolean updateScripts) {
        Map<String, String> moves = relocation.moves();
        if (!moves.isEmpty()) {
            boolean inPlace = moves.entrySet().stream()
                    .allMatch(move -> Relocation.folderOf(move.getKey()).equals(Relocation.folderOf(move.getValue())));
            String label = (inPlace ? "Rename " : "Move ") + AssetEdits.describe(moves.keySet());
            project.messages().emit(Message.info(label + ": rewriting the uses and replaying the recordings first"));
            start(label, request(relocation, true, updateScripts));
        }
    }

    /** Starts to point the uses of missing files to others, in scripts too. No file moves. */
    public void relink(Relocation relocation) {
        start("Relink " + AssetEdits.describe(relocation.moves().keySet()), request(relocation, false, true));
    }

    /** Starts to give a recording new checksums, if it meets its goals. This runs the project's scripts. */
    public void renew(String path) {
        Path file = project.folder().resolveExactly(path);
        LongSupplier clock = project.services().workClock();
        tasks.start(
                "Renewing " + Relocation.nameOf(path),
                () -> {
                    Recording recording = RecordingFile.read(file);
                    return Replay.overlaid(recording, Replay.compile(recording.scene()), clock);
                },
                replay -> {
                    List<String> faults = replay.faults(true);
                    if (!faults.isEmpty()) {
                        throw new BadInput(file, 0, "it isn't renewed: " + String.join("; ", faults));
                    }
                    RecordingFile.update(file, replay.found());
                    project.messages().emit(Message.info("renewed").at(file, 0));
                });
    }

    private MovePlan.Request request(Relocation relocation, boolean movesFiles, boolean updateScripts) {
        return new MovePlan.Request(new Relinker(project.links(), relocation), movesFiles, updateScripts);
    }

    private void start(String label, MovePlan.Request request) {
        // In a group of its own, it doesn't take the place of another move with the same label.
        tasks.newGroup().startWithProgress(label, preparer(request, List.of()), prepared -> {
            if (prepared.plan().isOutdated()) {
                start(label, request);
            } else {
                checkPossible(request);
                carryOut(prepared);
                new Reversal(label, prepared.plan()).addToLog();
            }
        });
    }

    /** The function uses only its own data. */
    private Function<Progress, Prepared> preparer(MovePlan.Request request, Collection<Rewrite> known) {
        List<Path> open = project.openScenes().stream().map(ParsedScene::file).toList();
        ScriptLibrary scripts = project.scripts();
        scripts.refresh();
        Optional<ScriptBuild> build = Optional.of(scripts.latest()).filter(latest -> !scripts.isCompiling());
        boolean trusted = scripts.isTrusted();
        HostServices services = project.services();
        return progress -> {
            MovePlan plan = new MovePlan(request, open);
            RecordingRenewal renewal = new RecordingRenewal(plan, build, trusted, services);
            renewal.run(known, progress);
            return new Prepared(plan, renewal);
        };
    }

    private void checkPossible(MovePlan.Request request) {
        if (request.movesFiles()) {
            new AssetPaths(project.folder())
                    .check(request.relinker().relocation().moves());
        }
    }

    private void carryOut(Prepared prepared) {
        MovePlan plan = prepared.plan();
        // Documents must first take up other programs' changes, since afterwards they take their files for their own.
        project.refresh();
        FileTransaction.run(faults, plan::carryOut);
        project.announce(plan.request().relinker());
        Signal<Message> messages = project.messages();
        messages.emit(Message.info(summary(prepared)));
        prepared.renewal().warnings().forEach(messages::emit);
        if (!plan.request().updatesScripts()) {
            literalsNaming(plan.request().relinker().relocation())
                    .forEach(literal -> messages.emit(literal.withText(literal.text() + " names the old path")
                            .asWarning()));
        }
    }

    private static String summary(Prepared prepared) {
        Map<String, String> moves =
                prepared.plan().request().relinker().relocation().moves();
        String first = moves.keySet().iterator().next();
        int renewed = prepared.renewal().renewed().size();
        return first + " is now " + moves.get(first)
                + (moves.size() > 1 ? ", and likewise " + count(moves.size() - 1, "other") : "")
                + "; " + count(prepared.plan().rewrites().size(), "file") + " rewritten"
                + (renewed == 0 ? "" : ", " + count(renewed, "recording") + " renewed");
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /**
     * Undo and redo make the opposite move anew, so whatever has been saved in between is kept and rewritten too. That is
     * worked out in the background as well, and the step keeps its place in the log until then.
     */
    private final class Reversal {
        private final String label;
        private final BackgroundTasks planning = tasks.newGroup();
        private MovePlan.Request last;
        private List<Rewrite> recordings = List.of();
        private Optional<Edit> step = Optional.empty();
        private Optional<Prepared> prepared = Optional.empty();
        private boolean undone;

        Reversal(String label, MovePlan plan) {
            this.label = label;
            last = plan.request();
            remember(plan);
        }

        void addToLog() {
            step = Optional.of(undoLog.get().addProjectEdit(label, () -> run(false), () -> run(true), this::isReady));
        }

        /** Whether the log is about to undo the step, and not to redo it. */
        private boolean isLatest() {
            return undoLog.get().latest().equals(step);
        }

        private boolean isReady() {
            boolean undo = isLatest();
            if (undo == undone || prepared.isPresent()) {
                return true;
            }
            MovePlan.Request request = last.inverse();
            try {
                checkPossible(request);
            } catch (BadInput overtaken) {
                project.messages().emit(Message.warning(label + " is skipped: " + overtaken.getMessage()));
                return true;
            }
            if (planning.label().isEmpty()) {
                planning.startWithProgress(
                        (undo ? "Undo " : "Redo ") + label,
                        preparer(request, recordings),
                        plan -> askAgain(undo, plan));
            }
            return false;
        }

        private void askAgain(boolean undo, Prepared plan) {
            EditLog log = undoLog.get();
            if (!(undo ? log.latest() : log.nextRedo()).equals(step)) {
                project.messages()
                        .emit(Message.warning(
                                label + " isn't " + (undo ? "undone" : "redone") + ": another edit came in between"));
                return;
            }
            checkPossible(plan.plan().request());
            prepared = Optional.of(plan).filter(fresh -> !fresh.plan().isOutdated());
            try {
                if (undo) {
                    log.undo();
                } else {
                    log.redo();
                }
            } finally {
                prepared = Optional.empty();
            }
        }

        /** Without a plan the step is skipped. */
        private void run(boolean undo) {
            prepared.ifPresent(plan -> {
                carryOut(plan);
                remember(plan.plan());
                undone = undo;
            });
        }

        private void remember(MovePlan plan) {
            last = plan.request();
            recordings = plan.rewrites().stream()
                    .filter(rewrite -> FileKind.RECORDING.names(rewrite.file()))
                    .toList();
        }
    }
}
