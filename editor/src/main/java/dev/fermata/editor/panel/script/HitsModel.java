package dev.fermata.editor.panel.script;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The line pausepoints that fired last, and the line that the editor marks. */
final class HitsModel {
    private final PlayMode playMode;
    private final ScriptEditorModel editor;
    private final Selection selection;
    private final Reporter reporter;
    private final Trigger changed = new Trigger();
    private final Updates.Update update;
    private List<LineHit> hits = List.of();

    /** The scripts as they were compiled when the hits happened. */
    private Map<Path, ProbedFile> files = Map.of();

    private List<HitRow> rows = List.of();
    private Optional<ScriptEditorModel.PausedLine> line = Optional.empty();
    private long frameOfLine;

    HitsModel(PlayMode playMode, ScriptEditorModel editor, Selection selection, Reporter reporter, Updates updates) {
        this.playMode = playMode;
        this.editor = editor;
        this.selection = selection;
        this.reporter = reporter;
        updates.add(this::loadHits)
                .on(playMode.events().hitsChanged, playMode.activeWorld().switched());
        update = updates.add(this::refresh).on(playMode.loop().stateChanged());
    }

    Trigger changed() {
        return changed;
    }

    /** It is the same list until other pausepoints fire. */
    List<HitRow> rows() {
        return rows;
    }

    boolean isShown() {
        return !hits.isEmpty() && playMode.loop().state().mode() == LoopState.Mode.PAUSED;
    }

    /** Selects a row's entity, and shows its line. A row of the last pause may be from before a reload. */
    void follow(HitRow row, boolean ofPause) {
        row.hit()
                .map(LineHit::entity)
                .filter(entity -> !entity.equals(World.ROOT))
                .ifPresent(selection::set);
        row.place()
                .ifPresent(place -> showLine(
                        row.frame().orElseThrow(),
                        place,
                        ofPause ? files : playMode.pausepoints().files()));
    }

    /** Shows a line, and marks it until the playhead moves. */
    void mark(SourceLine place) {
        showLine(playMode.loop().state().frame(), place, playMode.pausepoints().files());
    }

    private void loadHits() {
        hits = playMode.current().map(Play::hits).orElse(List.of());
        files = playMode.pausepoints().files();
        rows = new HitRows(files).ofPause(hits);
        line = Optional.empty();
        hits.stream()
                .findFirst()
                .ifPresent(first -> showLine(first.frame(), first.point().place(), files));
        update.request();
    }

    /** It leaves the focus where it is, so that a held game key types nothing. */
    private void showLine(long frame, SourceLine place, Map<Path, ProbedFile> compiled) {
        line = Optional.ofNullable(compiled.get(place.file()))
                .map(file -> new ScriptEditorModel.PausedLine(place, file.text()));
        frameOfLine = frame;
        if (editor.active().filter(ScriptBuffer::isBeingTyped).isEmpty()) {
            reporter.attempt(() -> editor.show(place));
        }
        update.request();
    }

    private void refresh() {
        editor.setPausedLine(line.filter(marked -> playMode.loop().state().mode() == LoopState.Mode.PAUSED
                && frameOfLine == playMode.loop().state().frame()));
        changed.emit();
    }
}
