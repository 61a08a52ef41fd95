package dev.fermata.editor.viewport;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Surroundings;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Moves the document's view: for the user, with the game's camera, and to fit a scene that has just opened. */
final class ViewNavigator {
    /** The highest zoom that framing something small may reach. */
    private static final double CLOSEST_FRAMING = 3;

    private final PlayMode playMode;
    private final DocumentView view;
    private final Selection selection;
    private final SceneDrawings drawings;
    private final CameraFollower follower;

    /** Until the user moves the view, selects or plays, the scene is fitted to the window as that takes its size. */
    private boolean fitting = true;

    private Optional<Surroundings> entered = Optional.empty();

    ViewNavigator(PlayMode playMode, DocumentView view, Selection selection, SceneDrawings drawings) {
        this.playMode = playMode;
        this.view = view;
        this.selection = selection;
        this.drawings = drawings;
        follower = new CameraFollower(playMode, view);
    }

    /** Call this before each redraw. */
    void update() {
        follower.update();
        fitting &= selection.ids().isEmpty() && playMode.current().isEmpty();
    }

    boolean isFollowingCamera() {
        return follower.isFollowing();
    }

    void resize(Vec2 size, double pixelScale) {
        ViewTransform resized = view.transform().resized(size);
        view.setPixelScale(pixelScale);
        view.setTransform(fitting ? opening(resized) : resized);
    }

    /** Changes the view for the user, after which it no longer moves by itself. */
    void move(UnaryOperator<ViewTransform> change) {
        follower.stop();
        fitting = false;
        view.setTransform(change.apply(view.transform()));
    }

    /** A prefab that is edited in place opens on the view that its instance was seen in. */
    void enter(Optional<Surroundings> surroundings) {
        if (!surroundings.equals(entered)) {
            entered = surroundings;
            Vec2 top = editable().world().root().children().stream()
                    .map(entity -> entity.transform().position())
                    .findFirst()
                    .orElse(Vec2.ZERO);
            surroundings.ifPresent(scene -> move(current -> scene.viewOfPrefab(top, current.size())));
        }
    }

    void zoomBy(double factor) {
        move(current -> current.zoomedBy(factor));
    }

    void frameSelectionOrAll() {
        List<EntityNode> selected = editable().topmost(selection.entities()).stream()
                .flatMap(top -> top.subtree().stream())
                .toList();
        move(current -> selected.isEmpty() ? framingAll(current) : framing(current, selected, CLOSEST_FRAMING));
    }

    /** A scene opens on what the game's camera shows, if it has one. */
    private ViewTransform opening(ViewTransform current) {
        TransformSystem transforms = editable().transforms();
        return transforms.camera().isPresent()
                ? current.framing(transforms.shownView().region(), CLOSEST_FRAMING)
                : framingAll(current);
    }

    /** Locked entities are left out, since they are usually backdrops and would make all else small. */
    private ViewTransform framingAll(ViewTransform current) {
        World world = editable().world();
        List<EntityNode> unlocked = world.root()
                .subtree(node -> node.info().visible() && !node.info().locked());
        // A prefab is often a single small sprite, which the move handle would hide.
        double mostZoom = FileKind.SCENE.names(playMode.document().file()) ? 1 : CLOSEST_FRAMING;
        return framing(
                current, unlocked.size() > 1 ? unlocked.subList(1, unlocked.size()) : world.entities(), mostZoom);
    }

    private ViewTransform framing(ViewTransform current, List<EntityNode> entities, double mostZoom) {
        Stream<Rect> paths = entities.stream()
                .filter(entity -> entity.has(MotionFeature.PATH))
                .map(entity -> PathPainter.lineOf(entity, editable()).bounds());
        return current.framing(paths.reduce(drawings.bounds(entities).orElse(Rect.EMPTY), Rect::union), mostZoom);
    }

    private EditableWorld editable() {
        return playMode.activeWorld().editable();
    }
}
