package dev.fermata.editor.viewport;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.Components;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves the view with the game's camera while the game plays, and restores the editor's view on Stop. */
final class CameraFollower {
    private final PlayMode playMode;
    private final DocumentView view;
    private LoopState.Mode mode = LoopState.Mode.EDITING;
    private boolean following;

    /** Whether steps and scrubbing still move the view far enough to keep the camera in sight. */
    private boolean keepsCameraInSight;

    /** Whether the play has only been stepped or scrubbed so far, and the user has left the view alone. */
    private boolean waitsForCameraToLeave;

    private Vec2 lastCamera = Vec2.ZERO;
    private long frame;
    private Vec2 size = Vec2.ZERO;
    private String level = "";
    private @Nullable ViewTransform viewBeforePlay;

    CameraFollower(PlayMode playMode, DocumentView view) {
        this.playMode = playMode;
        this.view = view;
    }

    /** Call this before each redraw. */
    void update() {
        view.setTransform(next(view.transform()));
    }

    /** Whether the view shows exactly what the game's camera does. */
    boolean isFollowing() {
        return following;
    }

    /** Leaves the view to the user until the game is next resumed. */
    void stop() {
        following = false;
        keepsCameraInSight = false;
        waitsForCameraToLeave = false;
    }

    /** A pause keeps the view that the running game last had. */
    private ViewTransform next(ViewTransform current) {
        LoopState state = playMode.loop().state();
        boolean playing = state.mode() == LoopState.Mode.PLAYING;
        following |= playing && mode != LoopState.Mode.PLAYING;
        boolean began = mode == LoopState.Mode.EDITING;
        mode = state.mode();
        boolean stepped = frame != state.frame();
        frame = state.frame();
        if (mode == LoopState.Mode.EDITING) {
            ViewTransform restored = viewBeforePlay == null ? current : viewBeforePlay.resized(current.size());
            viewBeforePlay = null;
            stop();
            return restored;
        }
        TransformSystem transforms = playMode.activeWorld().editable().transforms();
        waitsForCameraToLeave |= began;
        if (waitsForCameraToLeave && transforms.camera().isPresent()) {
            noteCamera(transforms.shownView().region().center(), current, !began && stepped);
        }
        // A panel that opens in a pause mustn't crop the game, and another level has nothing to compare with this one.
        String loaded = playMode.activeWorld()
                .editable()
                .world()
                .global(Components.LOADED)
                .file();
        boolean reframes = !current.size().equals(size) || !loaded.equals(level);
        size = current.size();
        level = loaded;
        if (!(following || (keepsCameraInSight && reframes))
                || transforms.camera().isEmpty()) {
            following &= playing;
            return keepsCameraInSight && stepped && transforms.camera().isPresent()
                    ? keepingInSight(current, transforms.shownView().region().center())
                    : current;
        }
        following = playing;
        keepsCameraInSight = true;
        viewBeforePlay = Objects.requireNonNullElse(viewBeforePlay, current);
        return ViewTransform.of(transforms.shownView().region(), current.size());
    }

    /** The user's own view serves until a step takes the camera out of it. */
    private void noteCamera(Vec2 camera, ViewTransform current, boolean stepped) {
        if (stepped
                && current.region().contains(lastCamera)
                && !current.region().contains(camera)) {
            keepsCameraInSight = true;
            viewBeforePlay = Objects.requireNonNullElse(viewBeforePlay, current);
        }
        lastCamera = camera;
    }

    /** The view stays still until the camera leaves its middle half, so that single steps can be compared. */
    private static ViewTransform keepingInSight(ViewTransform view, Vec2 camera) {
        Vec2 slack = view.size().times(0.25 / view.zoom());
        Rect near = Rect.between(camera.minus(slack), camera.plus(slack));
        return new ViewTransform(Boxes.nearest(near, view.center()), view.zoom(), view.size());
    }
}
