package dev.fermata.editor.tool;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.editor.viewport.PathPainter;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.transform.Matrix;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws the selected entity's places with their handles, and starts the drags of those. */
record PlaceHandles(PlacesModel model, ToolContext scene) {
    private static final Color FIELD = Color.web("#ffa657");

    /** Adds the handles to a tool. The entity's origin is left to that tool, unless a single point lies on it. */
    Tool over(Tool inner) {
        return new Tool() {
            @Override
            public Drag press(Pointer pointer) {
                model.chooseNone();
                return model.at(besideOrigin(model.places()), pointer.screen())
                        .map(grip -> drag(grip, pointer, () -> {}))
                        .orElseGet(() -> inner.press(pointer));
            }

            @Override
            public Optional<Drag> pressSecondary(Pointer pointer) {
                return inner.pressSecondary(pointer);
            }

            @Override
            public boolean nudge(Gesture gesture, Vec2 direction, double pixels) {
                return model.nudge(gesture, direction, pixels) || inner.nudge(gesture, direction, pixels);
            }

            @Override
            public boolean dismiss() {
                return inner.dismiss();
            }

            @Override
            public Optional<Cursor> cursor(Pointer pointer) {
                return model.at(besideOrigin(model.places()), pointer.screen())
                        .map(grip -> Cursor.HAND)
                        .or(() -> inner.cursor(pointer));
            }

            @Override
            public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
                List<PlaceField> places = model.places();
                List<PlacesModel.Grip> grips = besideOrigin(places);
                drawOutlines(graphics, places);
                inner.draw(
                        graphics,
                        hover.filter(
                                pointer -> model.at(grips, pointer.screen()).isEmpty()));
                drawGrips(graphics, grips, hover);
            }
        };
    }

    /** A click chooses the point, or inserts it if the handle is one between two; with Shift it deletes the point. */
    Tool.Drag drag(PlacesModel.Grip grip, Pointer pointer, Runnable afterClick) {
        PlaceField place = grip.place();
        boolean adds = grip.handle().adds();
        Gesture gesture =
                scene.edits().begin(adds ? "Insert point" : place.isPath() ? "Move point" : "Set " + place.label());
        if (adds) {
            Vec2 middle = scene.view()
                    .snapping()
                    .rounded(grip.world(), scene.view().transform().zoom());
            scene.edits().proceed(gesture, open -> PlacesModel.move(open, grip, middle));
        }
        int index = adds && place.value() instanceof PlaceValue.Points path
                ? grip.index() - path.points().size() + 1
                : grip.index();
        model.choose(place, index);
        PointDrag.Effect effect = new PointDrag.Effect(to -> PlacesModel.move(gesture, grip, to), dragged -> {
            if (!dragged && !(pointer.shift() && model.delete(grip))) {
                afterClick.run();
            }
        });
        return new PointDrag(gesture, snapper(place.isPath()), pointer, grip.world(), anchorOf(grip, index), effect);
    }

    /** A point of the selected follower's path snaps as the follower would there, so that it walks on a floor and not in it. */
    Snapper snapper(boolean onPath) {
        return scene.selection()
                .single()
                .filter(entity -> onPath && entity.has(MotionFeature.FOLLOWER))
                .map(follower -> Snapper.carrying(scene.view(), scene.drawings(), follower))
                .orElseGet(() -> new Snapper(scene.view(), scene.drawings(), List.of()));
    }

    void drawOutlines(GraphicsContext graphics, List<PlaceField> places) {
        for (PlaceField place : places) {
            Matrix toScreen = scene.view().transform().toScreen().times(place.toWorld());
            List<Vec2> line =
                    place.value().outline().stream().map(toScreen::apply).toList();
            PathPainter.paint(graphics, line, colorOf(place), place.value() instanceof PlaceValue.Points);
            if (!place.isPath()) {
                place.value().handles().stream()
                        .findFirst()
                        .map(first -> toScreen.apply(first.at()).plus(new Vec2(0, -10)))
                        .ifPresent(at -> OutlinePainter.caption(graphics, place.label(), at, FIELD));
            }
        }
    }

    void drawGrips(GraphicsContext graphics, List<PlacesModel.Grip> grips, Optional<Pointer> hover) {
        int hovered = hover.flatMap(pointer -> model.at(grips, pointer.screen()))
                .map(grips::indexOf)
                .orElse(-1);
        int chosen = model.chosen(grips).map(grips::indexOf).orElse(-1);
        Rect shown = Rect.between(Vec2.ZERO, scene.view().transform().size()).grown(Gizmo.HIT_RADIUS);
        graphics.setLineWidth(1.5);
        for (int i = 0; i < grips.size(); i++) {
            PlacesModel.Grip grip = grips.get(i);
            Vec2 at = model.onScreen(grip);
            if (shown.contains(at)) {
                double half = i == hovered || i == chosen ? 5.5 : grip.handle().adds() ? 3 : 4.5;
                Color color = colorOf(grip.place());
                graphics.setFill(i == chosen ? Theme.ACCENT : grip.handle().adds() ? color : Color.WHITE);
                graphics.setStroke(i == chosen ? Color.WHITE : Theme.DARK.background());
                OutlinePainter.roundHandle(graphics, at, half);
            }
        }
    }

    private List<PlacesModel.Grip> besideOrigin(List<PlaceField> places) {
        Optional<Vec2> origin = scene.selection()
                .single()
                .map(entity -> scene.edits()
                        .world()
                        .editable()
                        .transforms()
                        .toWorld(entity)
                        .origin())
                .map(scene.view().transform()::toScreen);
        return model.grips(places).stream()
                .filter(grip -> grip.place().value() instanceof PlaceValue.Point
                        || model.onScreen(grip).distanceTo(origin.orElseThrow()) > Gizmo.HIT_RADIUS)
                .toList();
    }

    /** Shift keeps a point in line with the one before it, and any other handle with where it was. */
    private static Vec2 anchorOf(PlacesModel.Grip grip, int index) {
        return grip.place().value() instanceof PlaceValue.Points path
                        && path.points().size() > 1
                ? grip.place().toWorld().apply(path.points().get(index == 0 ? 1 : index - 1))
                : grip.world();
    }

    private static Color colorOf(PlaceField place) {
        return place.isPath() ? PathPainter.COLOR : FIELD;
    }
}
