package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;

/** Compiles unsaved typing in the background once the typing rests. The game keeps running the saved code. */
final class TypingCheck {
    /** Nanoseconds without typing before a check starts, so that a word isn't judged half typed. */
    static final long DELAY = 450_000_000;

    /** The problems, with the drafts in which their lines are counted. */
    private record Result(List<Message> problems, Map<Path, String> drafts) {}

    private final ScriptLibrary scripts;
    private final Map<Path, String> drafts;
    private final BackgroundJob<Result> job;
    private final Trigger changed = new Trigger();
    private Map<Path, String> seen = Map.of();
    private Optional<Result> result = Optional.empty();
    private boolean outdated;
    private long lastTyped;

    TypingCheck(ScriptLibrary scripts, Map<Path, String> drafts, Executor background, Updates updates) {
        this.scripts = scripts;
        this.drafts = drafts;
        job = new BackgroundJob<>(background);
        updates.listen(scripts.built(), build -> outdated = true);
        updates.eachPulse(this::pulse);
    }

    Trigger changed() {
        return changed;
    }

    /** The problems of the latest check, or of the latest build while nothing is unsaved. */
    List<Message> problems() {
        return result.map(Result::problems).orElseGet(() -> scripts.latest().problems());
    }

    /** The text in which the lines of a script's problems are counted. */
    String checkedText(ScriptBuffer buffer) {
        return result.map(each -> each.drafts().get(buffer.file())).orElse(buffer.saved());
    }

    private void pulse(long now) {
        if (!drafts.equals(seen)) {
            seen = Map.copyOf(drafts);
            lastTyped = now;
            outdated = true;
        }
        if (outdated && !job.isPending()) {
            catchUp(now);
        }
        job.poll().ifPresent(checked -> show(Optional.of(checked)));
    }

    /** After a save the last result stays until the build has ended, so that mended errors don't come back meanwhile. */
    private void catchUp(long now) {
        if (seen.isEmpty() && !scripts.isCompiling()) {
            outdated = false;
            show(Optional.empty());
        } else if (!seen.isEmpty() && now - lastTyped >= DELAY) {
            outdated = false;
            Map<Path, String> texts = seen;
            job.start(() -> new Result(scripts.problemsWith(texts), texts));
        }
    }

    private void show(Optional<Result> next) {
        result = next;
        changed.emit();
    }
}
