package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Selection;
import dev.fermata.runtime.edit.Gesture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The places of the selected entity, the handle that was last clicked, and the edits of both. */
final class PlacesModel {
    /** A stretch shorter than this many screen pixels has no handle in its middle, which would crowd its ends. */
    private static final double SHORTEST_SPLIT = 30;

    /** One handle of one place. */
    record Grip(PlaceField place, int index, PlaceValue.Handle handle) {
        Vec2 world() {
            return place.toWorld().apply(handle.at());
        }
    }

    /** A point that was clicked while these entities were selected. */
    private record Chosen(PlaceField place, int index, Set<String> selected) {}

    private final HandEdits edits;
    private final Selection selection;
    private final DocumentView view;
    private @Nullable Chosen chosen;

    PlacesModel(HandEdits edits, Selection selection, DocumentView view) {
        this.edits = edits;
        this.selection = selection;
        this.view = view;
    }

    List<PlaceField> places() {
        return selection
                .single()
                .map(entity -> PlaceFinder.of(entity, edits.world()))
                .orElse(List.of());
    }

    /** The handles that show. Those that add points come first, so that the others are drawn over them. */
    List<Grip> grips(List<PlaceField> places) {
        List<Grip> grips = new ArrayList<>();
        for (PlaceField place : places) {
            List<PlaceValue.Handle> handles = place.value().handles();
            int points = (int) handles.stream().filter(handle -> !handle.adds()).count();
            for (int i = 0; i < handles.size(); i++) {
                Grip grip = new Grip(place, i, handles.get(i));
                if (i < points
                        || onScreen(grip).distanceTo(onScreen(new Grip(place, i - points, handles.get(i - points))))
                                >= SHORTEST_SPLIT / 2) {
                    grips.add(grip);
                }
            }
        }
        grips.sort(Comparator.comparing(grip -> !grip.handle().adds()));
        return grips;
    }

    /** The nearest within reach. Of several in one spot it is the last, such as the far corner of an empty rectangle. */
    Optional<Grip> at(List<Grip> grips, Vec2 screen) {
        ToDoubleFunction<Grip> distance = grip -> onScreen(grip).distanceTo(screen);
        return grips.stream()
                .filter(grip -> distance.applyAsDouble(grip) <= Gizmo.HIT_RADIUS)
                .reduce((best, next) -> distance.applyAsDouble(next) <= distance.applyAsDouble(best) ? next : best);
    }

    Vec2 onScreen(Grip grip) {
        return view.transform().toScreen(grip.world());
    }

    /** Makes Delete and the arrow keys work on a point of a path or a list. Any other handle leaves them to the entity. */
    void choose(PlaceField place, int index) {
        chosen = place.value() instanceof PlaceValue.Points ? new Chosen(place, index, selection.ids()) : null;
    }

    void chooseNone() {
        chosen = null;
    }

    /** The chosen handle as it is now, if it is still among these. */
    Optional<Grip> chosen(List<Grip> grips) {
        // Each change of the selection makes a new set, so selecting the entity again doesn't bring the point back.
        return Optional.ofNullable(chosen)
                .filter(old -> old.selected() == selection.ids())
                .flatMap(old -> grips.stream()
                        .filter(grip -> grip.index() == old.index()
                                && grip.place().isSame(old.place())
                                && !grip.handle().adds())
                        .findFirst());
    }

    /** Returns false if no point is chosen, or if it is the last that its place needs. */
    boolean deleteChosen() {
        return chosen(grips(places())).filter(this::delete).isPresent();
    }

    /** The point before it is chosen then, so that Delete goes on along the path. */
    boolean delete(Grip grip) {
        Optional<PlaceValue> without = grip.handle().removed().get();
        without.ifPresent(value -> {
            edits.perform("Delete point", gesture -> grip.place().write(gesture, value));
            choose(grip.place(), Math.max(0, grip.index() - 1));
        });
        return without.isPresent();
    }

    /** Moves the chosen point. Returns false if there is none. */
    boolean nudge(Gesture gesture, Vec2 direction, double pixels) {
        Optional<Grip> grip = chosen(grips(places()));
        grip.ifPresent(point -> move(gesture, point, point.world().plus(direction.times(pixels))));
        return grip.isPresent();
    }

    static void move(Gesture gesture, Grip grip, Vec2 world) {
        grip.place()
                .toOwn(world)
                .ifPresent(own ->
                        grip.place().write(gesture, grip.handle().movedTo().apply(own)));
    }

    boolean isChosen(PlaceField place) {
        return chosen != null && chosen.place().isSame(place);
    }
}
