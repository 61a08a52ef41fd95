package dev.fermata.editor.tool;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.api.Shape;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathFollower;
import dev.fermata.api.motion.PathShape;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.editor.viewport.PathPainter;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws a path, a point for each click: on from the end of the selected entity's, or else as a new entity. */
record PathTool(PlaceHandles handles, Runnable finish) implements Tool {
    private static final PathShape BEGUN = PathShape.polyline(List.of(Vec2.ZERO));

    /** Screen pixels within which a new point lines up with the last. */
    private static final double IN_LINE = 4;

    private static final EntityData LIFT = EntityData.named("new", "Lift")
            .with(Components.SHAPE, Shape.rectangle(96, 16).withFill(dev.fermata.api.Color.of("#8b98a9")))
            .with(PhysicsFeature.BODY, PhysicsFeature.BODY.initial().withType(Body.Type.KINEMATIC))
            .with(PhysicsFeature.COLLIDER, Collider.rectangle(96, 16))
            .with(MotionFeature.PATH, BEGUN)
            .with(MotionFeature.FOLLOWER, MotionFeature.FOLLOWER.initial());

    /** Adds and selects a platform that carries what stands on it, and leaves the rest of its path to be drawn. */
    void createLift() {
        Vec2 at = handles.snapper(false).insertionOf(LIFT.getOrInitial(Components.SHAPE));
        scene().edits()
                .perform(
                        "Create Lift",
                        gesture -> insert(gesture, LIFT.with(Components.TRANSFORM, Transform.at(at.x(), at.y()))));
    }

    /** Makes the selected entity follow a path of its own, and leaves the rest of that path to be drawn. */
    void moveAlongPath() {
        scene().selection()
                .single()
                .ifPresent(entity -> scene().edits().perform("Move along a path", gesture -> {
                    if (!entity.has(MotionFeature.FOLLOWER)) {
                        gesture.write(entity, MotionFeature.FOLLOWER, MotionFeature.FOLLOWER.initial());
                    }
                    if (lacksPath(entity)) {
                        gesture.write(entity, MotionFeature.PATH, BEGUN);
                    }
                    if (needsBody(entity)) {
                        gesture.write(
                                entity,
                                PhysicsFeature.BODY,
                                entity.getOrInitial(PhysicsFeature.BODY).withType(Body.Type.KINEMATIC));
                    }
                }));
    }

    @Override
    public Drag press(Pointer pointer) {
        PlacesModel model = handles.model();
        Optional<PlacesModel.Grip> grip = model.at(model.grips(model.places()), pointer.screen());
        if (grip.isPresent()) {
            return handles.drag(grip.get(), pointer, () -> clicked(grip.get()));
        }
        Gesture gesture = scene().edits().begin("Add point");
        Snapper snapper = snapper();
        Vec2 anchor = lastPoint().orElse(pointer.world());
        Optional<PlaceField> extended = open();
        Consumer<Vec2> place = extended.<Consumer<Vec2>>map(path -> to -> append(gesture, path, to))
                .orElseGet(() -> begin(gesture));
        scene().edits().proceed(gesture, open -> place.accept(nextPoint(snapper, anchor, pointer)));
        return new PointDrag(
                gesture,
                snapper,
                pointer,
                pointer.world(),
                anchor,
                new PointDrag.Effect(place, dragged -> chooseLastOf(extended)));
    }

    @Override
    public Optional<Drag> pressSecondary(Pointer pointer) {
        return Optional.of(new Click(finish));
    }

    @Override
    public boolean dismiss() {
        finish.run();
        return true;
    }

    @Override
    public Optional<Cursor> cursor(Pointer pointer) {
        PlacesModel model = handles.model();
        boolean onPoint =
                model.at(model.grips(model.places()), pointer.screen()).isPresent();
        return Optional.of(onPoint ? Cursor.HAND : Cursor.CROSSHAIR);
    }

    @Override
    public boolean nudge(Gesture gesture, Vec2 direction, double pixels) {
        return handles.model().nudge(gesture, direction, pixels);
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        PlacesModel model = handles.model();
        List<PlaceField> places = model.places();
        List<PlacesModel.Grip> grips = model.grips(places);
        ViewTransform view = scene().view().transform();
        Optional<Vec2> last = lastPoint();
        handles.drawOutlines(graphics, places);
        hover.filter(pointer ->
                        last.isPresent() && model.at(grips, pointer.screen()).isEmpty())
                .ifPresent(pointer -> {
                    Vec2 from = last.orElseThrow();
                    Snapper snapper = snapper();
                    Vec2 next = nextPoint(snapper, from, pointer);
                    snapper.drawCarried(graphics, next);
                    PathPainter.paint(graphics, List.of(view.toScreen(from), view.toScreen(next)), Color.WHITE, false);
                });
        handles.drawGrips(graphics, grips, hover);
        OutlinePainter.advice(graphics, view, advice(), Color.WHITE);
    }

    private String advice() {
        return open().filter(place -> !place.isPath())
                .map(list -> "Click to add a point to " + list.label() + ". Esc ends.")
                .orElse(
                        lastPoint().isPresent()
                                ? "Click to add a point, or the first point to close the path. Esc ends."
                                : "Click to begin a path.");
    }

    /**
     * The path or list that a click adds to: the one with the chosen point, else a path that has just been begun, else an
     * empty list, since nothing else can give that a point.
     */
    private Optional<PlaceField> open() {
        return handles.model().places().stream()
                .filter(place -> place.value() instanceof PlaceValue.Points path && !path.closed() && path.canGrow())
                .min(Comparator.comparing((PlaceField place) -> !handles.model().isChosen(place))
                        .thenComparing(
                                place -> !(place.isPath() && pointsOf(place).size() == 1))
                        .thenComparing(place -> !pointsOf(place).isEmpty()));
    }

    private Optional<Vec2> lastPoint() {
        return open().map(place -> pointsOf(place).stream()
                        .reduce((before, after) -> after)
                        .map(place.toWorld()::apply))
                .orElseGet(() -> follower()
                        .map(entity -> editable().transforms().toWorld(entity).origin()));
    }

    private static void append(Gesture gesture, PlaceField place, Vec2 world) {
        place.toOwn(world).ifPresent(own -> place.write(gesture, ((PlaceValue.Points) place.value()).plus(own)));
    }

    /** A follower without a path gets its own, from where it stands. Otherwise the path is a new entity. */
    private Consumer<Vec2> begin(Gesture gesture) {
        Optional<EntityNode> follower = follower();
        if (follower.isPresent()) {
            gesture.write(follower.get(), MotionFeature.PATH, BEGUN);
            PlaceField path = open().orElseThrow();
            return to -> append(gesture, path, to);
        }
        EntityNode made = insert(gesture, EntityData.named("new", "Path").with(MotionFeature.PATH, BEGUN));
        return to -> editable()
                .transforms()
                .parentToWorld(made)
                .applyInverse(to)
                .ifPresent(own -> gesture.write(made, made.transform().withPosition(own.x(), own.y())));
    }

    /** The next click then goes on with the same path or list. */
    private void chooseLastOf(Optional<PlaceField> extended) {
        handles.model().places().stream()
                .filter(place -> extended.map(place::isSame).orElse(place.isPath()))
                .findFirst()
                .ifPresent(
                        place -> handles.model().choose(place, pointsOf(place).size() - 1));
    }

    private EntityNode insert(Gesture gesture, EntityData entity) {
        List<String> ids = scene().edits()
                .world()
                .entityEdits()
                .insert(gesture, List.of(entity), editable().world().root());
        scene().selection().set(ids);
        return editable().find(ids).get(0);
    }

    /** A click that is nearly level with the last point, or nearly above it, means a straight route, unless Ctrl is held. */
    private Vec2 nextPoint(Snapper snapper, Vec2 last, Pointer pointer) {
        Vec2 snapped = PointDrag.snapped(snapper, pointer.world(), last, pointer);
        if (pointer.shortcut() || lastPoint().isEmpty()) {
            return snapped;
        }
        Vec2 off = pointer.screen().minus(scene().view().transform().toScreen(last));
        return new Vec2(
                Math.abs(off.x()) <= IN_LINE ? last.x() : snapped.x(),
                Math.abs(off.y()) <= IN_LINE ? last.y() : snapped.y());
    }

    private Snapper snapper() {
        return handles.snapper(
                open().map(PlaceField::isPath).orElseGet(() -> follower().isPresent()));
    }

    /** A click on the last point ends the drawing, and one on a path's first closes it too. */
    private void clicked(PlacesModel.Grip grip) {
        PlaceField place = grip.place();
        if (!(place.value() instanceof PlaceValue.Points path) || path.closed()) {
            return;
        }
        boolean closes = grip.index() == 0 && path.points().size() > 2 && place.isPath();
        if (closes) {
            scene().edits().perform("Close path", gesture -> close(gesture, place.entity()));
        }
        if (closes || (grip.index() > 0 && grip.index() == path.points().size() - 1)) {
            finish.run();
        }
    }

    /** One who closes a route means it to be gone round. */
    private void close(Gesture gesture, EntityNode owner) {
        gesture.write(
                owner,
                MotionFeature.PATH,
                owner.getOrInitial(MotionFeature.PATH).withClosed(true));
        PathFollower follower = owner.get(MotionFeature.FOLLOWER);
        if (follower != null && follower.mode() == PathFollower.Mode.BACK_AND_FORTH) {
            gesture.write(owner, MotionFeature.FOLLOWER, follower.withMode(PathFollower.Mode.LOOP));
        }
    }

    /** The selected entity, if it is a follower that waits for a path of its own. */
    private Optional<EntityNode> follower() {
        return scene().selection().single().filter(PathTool::lacksPath);
    }

    private static boolean needsBody(EntityNode entity) {
        return !entity.has(PhysicsFeature.MOVER)
                && entity.subtree().stream()
                        .anyMatch(part -> part.has(PhysicsFeature.COLLIDER) || part.has(PhysicsFeature.BODY));
    }

    private static boolean lacksPath(EntityNode entity) {
        PathFollower follower = entity.get(MotionFeature.FOLLOWER);
        return follower != null && follower.path().isEmpty() && !entity.has(MotionFeature.PATH);
    }

    private static List<Vec2> pointsOf(PlaceField place) {
        return ((PlaceValue.Points) place.value()).points();
    }

    private ToolContext scene() {
        return handles.scene();
    }

    private EditableWorld editable() {
        return scene().edits().world().editable();
    }
}
