package dev.fermata.editor.tool;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TransformEdit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Drags the selection by a gizmo's handle, as one edit. Until the mouse has really moved it is only a click. */
final class TransformDrag implements Tool.Drag {
    private final Session session;
    private final EditableWorld stage;
    private final Gizmo gizmo;
    private final Gizmo.Grab grab;
    private final Runnable click;
    private final Gesture gesture;
    private @Nullable Consumer<Pointer> pull;

    /** The entities are noted as they are at the press, since a running game moves them on before the drag begins. */
    TransformDrag(
            Session session,
            Gizmo gizmo,
            Gizmo.Handle handle,
            Gizmo.Pose pose,
            Pointer start,
            double zoom,
            Runnable click) {
        this.session = session;
        this.gizmo = gizmo;
        this.click = click;
        stage = session.stage();
        gesture = stage.edits().begin(gizmo.verb());
        grab = new Gizmo.Grab(
                handle,
                pose,
                start,
                new TransformEdit(stage, gesture, session.selected()),
                new Snapping(session.settings()),
                zoom);
    }

    @Override
    public void move(Pointer pointer) {
        if (pull == null && pointer.screen().distanceTo(grab.start().screen()) >= EntityTool.DRAG_THRESHOLD) {
            pull = gizmo.grab(grab);
        }
        if (pull != null && session.stage() == stage) {
            pull.accept(pointer);
        }
    }

    @Override
    public void release() {
        gesture.commit();
        if (pull == null) {
            click.run();
        }
    }

    @Override
    public void cancel() {
        gesture.cancel();
    }
}
