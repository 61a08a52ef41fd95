package dev.fermata.runtime.workbench;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ScriptBuild;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes up each build of the scripts: it tells of problems, moves the pausepoints, and swaps the code into a play. */
final class Reloader implements Consumer<ScriptBuild> {
    private final Workbench bench;
    private boolean failedBefore;

    Reloader(Workbench bench) {
        this.bench = bench;
    }

    @Override
    public void accept(ScriptBuild build) {
        bench.scriptProblems().forEach(bench.messages()::emit);
        Optional<Play> play = bench.playMode().current();
        if (!build.failed()) {
            bench.pausepoints()
                    .follow(build.files())
                    .forEach(lost -> bench.messages().emit(Message.warning(lost.command() + " is gone with its code")));
            play.ifPresent(running -> running.reload(build));
        }
        if (play.isPresent()) {
            say(
                    build.failed()
                            ? "they don't compile, so the old code goes on"
                            : "reloaded at frame " + bench.playMode().frame(),
                    build);
        } else if (failedBefore && !build.failed()) {
            say("they compile again", build);
        }
        failedBefore = build.failed();
    }

    /** Good news is placed at the folder, so that it outdates the errors in it. */
    private void say(String text, ScriptBuild build) {
        bench.messages()
                .emit(
                        build.failed()
                                ? Message.info("scripts: " + text)
                                : Message.info(text).at(bench.project().scripts(), 0));
    }
}
