package dev.fermata.runtime.play;

import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Takes up each build of the scripts: it reports problems, moves the pausepoints, and swaps the code into a play. */
final class Reloader implements Consumer<ScriptBuild> {
    private final Document document;
    private final Pausepoints pausepoints;
    private final Supplier<Optional<Play>> current;
    private boolean failedBefore;

    Reloader(Document document, Pausepoints pausepoints, Supplier<Optional<Play>> current) {
        this.document = document;
        this.pausepoints = pausepoints;
        this.current = current;
        ScriptLibrary scripts = document.project().scripts();
        pausepoints.follow(scripts.classes().build().files());
        failedBefore = scripts.latest().failed();
    }

    @Override
    public void accept(ScriptBuild build) {
        document.scriptProblems().forEach(document.messages()::emit);
        Optional<Play> play = current.get();
        if (build.failed()) {
            if (play.isPresent()) {
                document.messages().emit(Message.info("scripts: they don't compile, so the old code goes on"));
            }
        } else {
            pausepoints
                    .follow(build.files())
                    .forEach(lost ->
                            document.messages().emit(Message.warning(lost.command() + " is gone with its code")));
            if (play.isPresent()) {
                play.get().reload(build);
                reportSuccess("reloaded at frame " + play.get().history().playhead());
            } else if (failedBefore) {
                reportSuccess("they compile again");
            }
        }
        failedBefore = build.failed();
    }

    /** The message is placed at the scripts' folder, which marks the earlier errors in that folder as outdated. */
    private void reportSuccess(String text) {
        document.messages()
                .emit(Message.info(text).at(document.project().folder().scripts(), 0));
    }
}
