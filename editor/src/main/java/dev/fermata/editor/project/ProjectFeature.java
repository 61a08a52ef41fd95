package dev.fermata.editor.project;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.viewport.GameControls;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.EngineWarmup;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps the editor in step with the open project: its files, its problems, and what the user's settings say about it.
 *
 * @param isSample says whether a project is one of Fermata's own, whose scripts are trusted
 * @param windowFocused emitted when the user comes back from another program
 */
public record ProjectFeature(Predicate<Project> isSample, Trigger windowFocused) implements Feature {
    /** After this many checks of the disk the window has been drawn, and the scripts have usually compiled. */
    private static final int CHECKS_BEFORE_WARMUP = 5;

    @Override
    public void install(FeatureContext context) {
        installTrust(context);
        installDiskChecks(context);
        PausepointStore store =
                new PausepointStore(context.playMode().pausepoints(), context.project(), context.settings());
        context.updates()
                .add(store::update)
                .on(
                        context.project().scripts().changed(),
                        context.settings().changed(),
                        context.playMode().pausepoints().changed());
        Stream.concat(context.document().sceneProblems().stream(), GameControls.unknown(context.project()))
                .forEach(context.reporter()::report);
        if (!context.project().scripts().isCompiling()) {
            context.document().scriptProblems().forEach(context.reporter()::report);
        }
    }

    private void installTrust(FeatureContext context) {
        Project folder = context.project().folder();
        ScriptLibrary scripts = context.project().scripts();
        if (context.settings().isTrusted(folder) || isSample.test(folder)) {
            scripts.trust();
        }
        Runnable trust = () -> {
            scripts.trust();
            context.settings().trust(folder);
        };
        context.actions().bind(SharedActions.TRUST, trust).enabledWhen(() -> !scripts.isTrusted());
        context.updates().listen(context.playMode().events().beginning, trust);
    }

    private void installDiskChecks(FeatureContext context) {
        Updates updates = context.updates();
        Document document = context.document();
        DiskPoller poller = new DiskPoller(context.project(), context.assets());
        Runnable saveSettings = () -> context.reporter().attempt(context.settings()::save);
        // One check serves all the documents of the project.
        updates.eachPulse(now -> {
            if (context.documents().isActive(document)) {
                poller.pulse(now);
            }
        });
        updates.listen(windowFocused, poller::checkAll);
        updates.listen(poller.checked(), checks -> {
            saveSettings.run();
            if (checks == CHECKS_BEFORE_WARMUP && context.playMode().current().isEmpty()) {
                EngineWarmup.start(document);
            }
        });
        updates.own(saveSettings::run);
        updates.listen(
                document.conflict(),
                () -> context.notices()
                        .post(
                                Folders.name(document.file())
                                        + " has changed on disk. Reload drops your edits; Undo brings them back.",
                                document::hasConflict,
                                new Dialogs.Choice("Reload", document::reload),
                                new Dialogs.Choice("Keep mine", document::keepMine)));
    }
}
