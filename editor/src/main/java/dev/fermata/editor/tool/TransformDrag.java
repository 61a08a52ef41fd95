package dev.fermata.editor.tool;

import dev.fermata.editor.model.Footprint;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;

/** Drags the selection by a gizmo's handle, as one edit. A drag that is too short counts as a click. */
final class TransformDrag implements Tool.Drag {
    private final ActiveWorld world;
    private final EditableWorld editable;
    private final Gizmo gizmo;
    private final Gizmo.DragStart start;
    private final Runnable click;
    private final Gesture gesture;
    private @Nullable Consumer<Pointer> apply;

    /** The entities are noted as they are at the press, since a running game moves them on before the drag begins. */
    TransformDrag(
            Picker picker,
            List<EntityNode> entities,
            Gizmo gizmo,
            Gizmo.Handle handle,
            Gizmo.Pose pose,
            Pointer pressed,
            Runnable click) {
        world = picker.world();
        this.gizmo = gizmo;
        this.click = click;
        editable = world.editable();
        gesture = editable.edits().begin(gizmo.editLabel());
        start = new Gizmo.DragStart(
                handle,
                pose,
                pressed,
                new TransformEdit(editable, gesture, entities),
                picker.view(),
                new Snapper(
                        picker.view(),
                        picker.drawings(),
                        entities.stream().map(EntityNode::id).toList()),
                Footprint.of(editable.topmost(entities), picker.drawings()));
    }

    @Override
    public void move(Pointer pointer) {
        if (apply == null && pointer.isDraggedFrom(start.pointer())) {
            apply = gizmo.startDrag(start);
        }
        if (apply != null && world.editable() == editable) {
            apply.accept(pointer);
        }
    }

    @Override
    public void release() {
        gesture.commit();
        if (apply == null) {
            click.run();
        }
    }

    @Override
    public void cancel() {
        gesture.cancel();
    }

    @Override
    public void draw(GraphicsContext graphics) {
        start.snapper().drawGuides(graphics);
    }
}
