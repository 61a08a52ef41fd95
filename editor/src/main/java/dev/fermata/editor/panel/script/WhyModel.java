package dev.fermata.editor.panel.script;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.debug.WhyAnswer;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.play.WhyTrail;
import java.util.List;
import java.util.Optional;

/** The trail of answers to "who changed this". */
final class WhyModel {
    private final PlayMode playMode;
    private final Reporter reporter;
    private final Trigger changed = new Trigger();
    private final Signal<WhyAnswer> arrived = new Signal<>();
    private Optional<WhyAnswer> shown = Optional.empty();
    private List<HitRow> rows = List.of();

    /** Whether the user waits for the next answer here, and not in the console. */
    private boolean expected;

    WhyModel(PlayMode playMode, Reporter reporter, Updates updates) {
        this.playMode = playMode;
        this.reporter = reporter;
        updates.add(this::refresh)
                .on(playMode.events().whyChanged, playMode.activeWorld().switched());
    }

    Trigger changed() {
        return changed;
    }

    /** Emitted with each answer that the user has asked to see. */
    Signal<WhyAnswer> arrived() {
        return arrived;
    }

    boolean isShown() {
        return shown.isPresent();
    }

    /** It is the same list until another answer shows. */
    List<HitRow> rows() {
        return rows;
    }

    /** The paths that have been asked about, first question first. */
    List<ValuePath> questions() {
        return trail().stream()
                .flatMap(trail -> trail.answers().stream())
                .map(WhyAnswer::path)
                .toList();
    }

    int position() {
        return trail().map(WhyTrail::position).orElse(0);
    }

    boolean canMoveBy(int answers) {
        return position() + answers >= 0 && position() + answers < questions().size();
    }

    void moveTo(int index) {
        expect();
        trail().ifPresent(trail -> trail.moveTo(index));
    }

    void expect() {
        expected = true;
    }

    /** Asks who last changed a row's field before its hit. */
    void follow(HitRow row) {
        reporter.attempt(() ->
                trail().ifPresent(trail -> trail.follow(row.hit().orElseThrow(), row.field(), answer -> expect())));
    }

    void close() {
        trail().ifPresent(WhyTrail::clear);
    }

    private void refresh() {
        Optional<WhyAnswer> answer = trail().filter(trail -> !trail.answers().isEmpty())
                .map(trail -> trail.answers().get(trail.position()));
        if (answer.orElse(null) != shown.orElse(null)) {
            shown = answer;
            rows = answer.map(new HitRows(playMode.pausepoints().files())::ofAnswer)
                    .orElse(List.of());
        }
        if (expected && answer.isPresent()) {
            expected = false;
            arrived.emit(answer.get());
        }
        changed.emit();
    }

    private Optional<WhyTrail> trail() {
        return playMode.current().map(play -> play.queries().why());
    }
}
