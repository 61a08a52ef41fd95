package dev.fermata.editor.viewport;

import dev.fermata.editor.session.Session;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.transform.TransformSystem;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Has the viewport ride with the game's camera while the game plays, and brings the editor's view back on Stop. */
final class CameraRide {
    private LoopState.Mode mode = LoopState.Mode.EDITING;
    private boolean riding;
    private @Nullable View before;

    /** The view for this pulse. A pause goes on from the last one of the ride. */
    View next(View view, Session session) {
        boolean playing = session.mode() == LoopState.Mode.PLAYING;
        riding |= playing && mode != LoopState.Mode.PLAYING;
        mode = session.mode();
        TransformSystem transforms = session.stage().transforms();
        if (mode == LoopState.Mode.EDITING) {
            View back = before == null ? view : before.resized(view.size());
            before = null;
            riding = false;
            return back;
        }
        if (!riding || transforms.camera().isEmpty()) {
            riding &= playing;
            return view;
        }
        riding = playing;
        before = Objects.requireNonNullElse(before, view);
        return View.of(transforms.shownView().region(), view.size());
    }

    boolean isRiding() {
        return riding;
    }

    /** The user has moved the view, which stays theirs until the game is next resumed. */
    void leave() {
        riding = false;
    }
}
