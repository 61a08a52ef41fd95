package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.Matches;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.HistoryQueries;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import java.util.Optional;

/** A search of the history for the frames in which a condition holds. A search from the console counts too. */
final class FrameSearchModel {
    private final PlayMode playMode;
    private final Trigger changed = new Trigger();
    private final Updates.Update update;
    private boolean open;

    FrameSearchModel(PlayMode playMode, Updates updates) {
        this.playMode = playMode;
        update = updates.add(this::refresh)
                .on(
                        playMode.activeWorld().switched(),
                        playMode.events().historyChanged,
                        playMode.events().queriesChanged);
    }

    Trigger changed() {
        return changed;
    }

    boolean canSearch() {
        return queries().isPresent();
    }

    boolean hasSearched() {
        return queries().filter(HistoryQueries::hasSearched).isPresent();
    }

    /** Whether the search bar shows. */
    boolean isOpen() {
        return open;
    }

    void open() {
        open = true;
        update.request();
    }

    void close() {
        queries().ifPresent(HistoryQueries::forgetSearch);
        open = false;
        update.request();
    }

    void find(String condition) {
        queries().ifPresent(queries -> queries.find(condition.strip()));
    }

    void findAgain(boolean forward) {
        queries().ifPresent(queries -> queries.findAgain(forward));
    }

    /** The condition of the matches that show. */
    Optional<String> condition() {
        return matches().map(Matches::condition);
    }

    /** Says which run of matching frames the playhead has reached, such as "2 of 5". */
    String position() {
        return matches()
                .map(Matches::runs)
                .map(runs -> runs.isEmpty()
                        ? "No match"
                        : runs.headMap(playMode.loop().state().frame(), true).size() + " of " + runs.size())
                .orElse("");
    }

    private void refresh() {
        open = canSearch() && (open || matches().isPresent());
        changed.emit();
    }

    private Optional<Matches> matches() {
        return queries().flatMap(HistoryQueries::matches);
    }

    private Optional<HistoryQueries> queries() {
        return playMode.current().map(Play::queries);
    }
}
