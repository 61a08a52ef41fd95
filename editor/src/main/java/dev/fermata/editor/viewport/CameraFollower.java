package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.transform.TransformSystem;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Has the viewport ride with the game's camera while the game plays, and brings the editor's view back on Stop. */
final class CameraFollower {
    private LoopState.Mode mode = LoopState.Mode.EDITING;
    private boolean riding;

    /** Whether the view still keeps the camera in sight through steps and scrubbing. */
    private boolean tethered;

    private long frame;
    private Vec2 size = Vec2.ZERO;
    private @Nullable ViewTransform before;

    /** The view for this pulse. A pause goes on from the last one of the ride. */
    ViewTransform next(ViewTransform view, Session session) {
        boolean playing = session.mode() == LoopState.Mode.PLAYING;
        riding |= playing && mode != LoopState.Mode.PLAYING;
        mode = session.mode();
        boolean stepped = frame != session.bench().loop().state().frame();
        frame = session.bench().loop().state().frame();
        TransformSystem transforms = session.stage().transforms();
        if (mode == LoopState.Mode.EDITING) {
            ViewTransform back = before == null ? view : before.resized(view.size());
            before = null;
            riding = false;
            tethered = false;
            return back;
        }
        // A panel that opens in a pause mustn't crop the game.
        boolean resized = !view.size().equals(size);
        size = view.size();
        if (!(riding || (tethered && resized)) || transforms.camera().isEmpty()) {
            riding &= playing;
            return tethered && stepped && transforms.camera().isPresent()
                    ? towed(view, transforms.shownView().region().center())
                    : view;
        }
        riding = playing;
        tethered = true;
        before = Objects.requireNonNullElse(before, view);
        return ViewTransform.of(transforms.shownView().region(), view.size());
    }

    boolean isRiding() {
        return riding;
    }

    /** The user has moved the view, which stays theirs until the game is next resumed. */
    void leave() {
        riding = false;
        tethered = false;
    }

    /** It stays still until the camera leaves its middle half, so that single steps can be compared. */
    private static ViewTransform towed(ViewTransform view, Vec2 camera) {
        Vec2 slack = view.size().times(0.25 / view.zoom());
        return new ViewTransform(
                new Vec2(
                        Math.max(camera.x() - slack.x(), Math.min(view.center().x(), camera.x() + slack.x())),
                        Math.max(camera.y() - slack.y(), Math.min(view.center().y(), camera.y() + slack.y()))),
                view.zoom(),
                view.size());
    }
}
