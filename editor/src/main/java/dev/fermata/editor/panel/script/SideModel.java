package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.PlayMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which of the three lists shows beside the code. The one that has news comes to the front. */
final class SideModel {
    /** The lists, with their titles. */
    enum Page {
        PAUSE("Last pause"),
        PAST("Past hits"),
        WHY("Why");

        final String title;

        Page(String title) {
            this.title = title;
        }
    }

    private final PlayMode playMode;
    private final HitsModel hits;
    private final PastHitsModel past;
    private final WhyModel why;
    private final Trigger changed = new Trigger();
    private final Updates.Update update;
    private Page chosen = Page.PAUSE;
    private List<Pausepoint.AtLine> knownPoints;

    SideModel(PlayMode playMode, HitsModel hits, PastHitsModel past, WhyModel why, Updates updates) {
        this.playMode = playMode;
        this.hits = hits;
        this.past = past;
        this.why = why;
        knownPoints = playMode.pausepoints().watchedLines();
        update = updates.add(changed::emit).on(hits.changed(), past.changed(), why.changed());
        updates.listen(playMode.events().hitsChanged, () -> choose(Page.PAUSE));
        updates.listen(playMode.pausepoints().changed(), () -> {
            List<Pausepoint.AtLine> points = playMode.pausepoints().watchedLines();
            if (!knownPoints.containsAll(points)) {
                choose(Page.PAST);
            }
            knownPoints = points;
        });
        updates.listen(why.arrived(), answer -> {
            choose(Page.WHY);
            answer.writes().stream()
                    .flatMap(write -> write.change().line().stream())
                    .findFirst()
                    .ifPresent(hits::mark);
        });
    }

    Trigger changed() {
        return changed;
    }

    /** The pages that have something to show. */
    List<Page> pages() {
        return Stream.of(Page.values())
                .filter(page -> switch (page) {
                    case PAUSE -> hits.isShown();
                    case PAST -> past.isShown();
                    case WHY -> why.isShown();
                })
                .toList();
    }

    Optional<Page> page() {
        return pages().contains(chosen) ? Optional.of(chosen) : pages().stream().findFirst();
    }

    void choose(Page page) {
        chosen = page;
        update.request();
    }

    /** It is the same list while nothing in it changes. */
    List<HitRow> rows() {
        return page().map(page -> switch (page) {
                    case PAUSE -> hits.rows();
                    case PAST -> past.rows();
                    case WHY -> why.rows();
                })
                .orElse(List.of());
    }

    /** What the rows leave out, or an empty text. */
    String warning() {
        return page().equals(Optional.of(Page.PAST)) ? past.warning() : "";
    }

    long playhead() {
        return playMode.loop().state().frame();
    }

    /** Goes to the entity and the line of a row, and to its frame if that is in the past. */
    void follow(HitRow row) {
        if (page().orElse(Page.PAUSE) != Page.PAUSE) {
            row.frame().stream().filter(frame -> frame != playhead()).forEach(playMode.signals().seek::emit);
        }
        hits.follow(row, page().orElse(Page.PAUSE) == Page.PAUSE);
    }
}
