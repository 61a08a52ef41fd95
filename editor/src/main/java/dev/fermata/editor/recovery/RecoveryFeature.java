package dev.fermata.editor.recovery;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Notices;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.document.Recovery;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.function.Consumer;

/** Keeps copies of unsaved work in a folder, and offers those that a crashed editor has left there. */
public record RecoveryFeature(Path folder) implements Feature {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss");

    @Override
    public void install(FeatureContext context) {
        Updates updates = context.updates();
        Reporter reporter = context.reporter();
        Recovery scene =
                new Recovery(context.document(), context.playMode().pendingEdits()::includingCurrentPlay, folder);
        DraftRecovery drafts =
                new DraftRecovery(context.openScripts(), context.project().folder(), folder);
        for (Path leftover : scene.leftovers()) {
            String what = Recovery.isFromPlay(leftover)
                    ? "This scene with your changes from a play"
                    : "Unsaved work on " + Folders.name(context.document().file());
            offer(context.notices(), what, leftover, scene::restore);
        }
        drafts.leftovers()
                .forEach(leftover -> offer(context.notices(), "Unsaved typing in a script", leftover, drafts::restore));
        updates.listen(context.playMode().events().beginning, scene::writeNow);
        updates.eachPulse(now -> {
            scene.pulse(now);
            reporter.attempt(() -> drafts.pulse(now));
        });
        updates.own(() -> {
            reporter.attempt(scene::close);
            reporter.attempt(drafts::close);
        });
    }

    private static void offer(Notices notices, String what, Path leftover, Consumer<Path> restore) {
        String when = TIME.format(FileStamp.of(leftover).modified().toInstant().atZone(ZoneId.systemDefault()));
        notices.post(
                what + " from " + when + " was found.",
                // The offer of a script's typing is in every tab.
                () -> Files.exists(leftover),
                new Dialogs.Choice("Recover", () -> restore.accept(leftover)),
                new Dialogs.Choice("Delete it", () -> Folders.delete(leftover)));
    }
}
