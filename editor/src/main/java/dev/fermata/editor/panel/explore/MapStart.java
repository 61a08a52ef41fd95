package dev.fermata.editor.panel.explore;

import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.explore.Origin;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.game.Spawner;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.scene.SaveFile;
import java.util.List;
import java.util.Optional;

/** The frame that a map is made from, and the hand edits that count for it. */
final class MapStart {
    private final PlayMode playMode;

    /** Leads to the frame. It is empty for a map from the start, which takes the scene's settings anew each time. */
    private final Optional<Recording> lead;

    private List<PlannedEdit> edits = List.of();

    private MapStart(PlayMode playMode, Optional<Recording> lead) {
        this.playMode = playMode;
        this.lead = lead;
        takeUpEdits();
    }

    static MapStart ofScene(PlayMode playMode) {
        return new MapStart(playMode, Optional.empty());
    }

    static MapStart atPlayhead(PlayMode playMode) {
        Play play = playMode.current().orElseThrow();
        return new MapStart(
                playMode, Optional.of(play.toRecording().upTo(play.history().playhead(), List.of())));
    }

    long frame() {
        return lead.map(Recording::frames).orElse(0L);
    }

    /** Whether the other is the same frame of the same take. */
    boolean isSameAs(MapStart other) {
        return frame() == other.frame() && lead.map(Recording::inputs).equals(other.lead.map(Recording::inputs));
    }

    /**
     * Takes up the present play's hand edits, if that play has come through this frame. Later edits of the level count
     * as made in this frame. A map from a frame keeps its edits when its play has ended.
     */
    void takeUpEdits() {
        Optional<Recording> take = playMode.current().map(Play::toRecording).filter(this::comesThroughFrame);
        if (take.isPresent() || lead.isEmpty()) {
            edits = take.stream()
                    .flatMap(each -> each.edits().stream())
                    .filter(edit -> edit.frame() <= frame() || isOfLevel(edit))
                    .map(edit -> new PlannedEdit(
                            Math.min(frame(), edit.frame()), edit.scene(), edit.address(), edit.value()))
                    .toList();
        }
    }

    /** It differs whenever the map may. */
    List<Object> version() {
        OpenProject project = playMode.document().project();
        return List.of(
                playMode.document().editable().world().journal().changeCount(),
                edits,
                project.scripts().latest(),
                project.assets().tilesets().revision(),
                project.settings(),
                playMode.testSaves().chosen());
    }

    /** Frame 0 of the take that leads here, in the scene as it is now. */
    Origin toOrigin() {
        Recording take = lead.orElseGet(() -> Origin.emptyTake(
                playMode.document(),
                new LaunchState(
                        playMode.testSaves().chosen().map(SaveFile::read).orElse(StoredTexts.EMPTY), 0)));
        return Origin.startOf(playMode.document(), take.upTo(frame(), edits));
    }

    private boolean comesThroughFrame(Recording take) {
        return lead.map(own -> take.inputs().headMap(own.frames(), true).equals(own.inputs()))
                .orElse(true);
    }

    /** An edit of the player or of something spawned belongs to its moment. */
    private boolean isOfLevel(PlannedEdit edit) {
        String entity = edit.address().entity();
        return !entity.startsWith(Spawner.PREFIX)
                && PlayerEntity.findOrCamera(playMode.document().editable())
                        .filter(player -> player.id().equals(entity))
                        .isEmpty();
    }
}
