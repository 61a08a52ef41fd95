package dev.fermata.editor.tool;

import dev.fermata.api.Collider;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.SharedOutline;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Rounding;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.EntityNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Reshapes the selected entity's collider by its handles; Shift+click removes a corner. Elsewhere it selects. */
record ColliderTool(HandEdits edits, Selection selection, DocumentView view, SceneDrawings drawings, Tool fallback)
        implements Tool {
    private static final String LABEL = "Reshape collider";

    @Override
    public Drag press(Pointer pointer) {
        return target().flatMap(entity ->
                        handleAt(entity, pointer).<Drag>map(handle -> new HandleDrag(this, entity, handle, pointer)))
                .orElseGet(() -> fallback.press(pointer));
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        target().ifPresent(entity -> {
            Optional<Vec2> hovered =
                    hover.flatMap(pointer -> handleAt(entity, pointer)).map(ColliderHandle::at);
            for (ColliderHandle handle : handles(entity)) {
                Vec2 at = onScreen(entity, handle);
                double half = hovered.equals(Optional.of(handle.at())) ? 5.5 : handle.adds() ? 2.5 : 4;
                graphics.setFill(Color.WHITE);
                graphics.setStroke(Gizmo.Y_COLOR);
                graphics.setLineWidth(1.5);
                OutlinePainter.roundHandle(graphics, at, half);
            }
        });
    }

    private Optional<EntityNode> target() {
        return selection.single().filter(entity -> entity.has(PhysicsFeature.COLLIDER));
    }

    private Optional<ColliderHandle> handleAt(EntityNode entity, Pointer pointer) {
        ToDoubleFunction<ColliderHandle> distance =
                handle -> onScreen(entity, handle).distanceTo(pointer.screen());
        return handles(entity).stream()
                .min(Comparator.comparingDouble(distance))
                .filter(handle -> distance.applyAsDouble(handle) <= Gizmo.HIT_RADIUS);
    }

    private static List<ColliderHandle> handles(EntityNode entity) {
        return ColliderHandle.of(entity.getOrInitial(PhysicsFeature.COLLIDER));
    }

    private Vec2 onScreen(EntityNode entity, ColliderHandle handle) {
        return view.transform()
                .toScreen(edits.world().editable().transforms().shown(entity).apply(handle.at()));
    }

    private static final class HandleDrag implements Drag {
        private final EditableWorld editable;
        private final EntityNode entity;
        private final ColliderHandle handle;
        private final Pointer start;
        private final Gesture gesture;
        private final Snapper snapper;
        private boolean moved;

        HandleDrag(ColliderTool tool, EntityNode entity, ColliderHandle handle, Pointer start) {
            this.entity = entity;
            this.handle = handle;
            this.start = start;
            editable = tool.edits.world().editable();
            gesture = editable.edits().begin(LABEL);
            snapper = new Snapper(tool.view, tool.drawings, List.of(entity.id()));
        }

        @Override
        public void move(Pointer pointer) {
            moved |= pointer.isDraggedFrom(start);
            if (moved && entity.has(PhysicsFeature.COLLIDER)) {
                Matrix toWorld = editable.transforms().toWorld(entity);
                Vec2 wanted = toWorld.apply(handle.at()).plus(pointer.world().minus(start.world()));
                toWorld.applyInverse(snapper.point(wanted, pointer))
                        .map(to -> new Vec2(
                                Rounding.denoise(handle.at().x(), to.x()),
                                Rounding.denoise(handle.at().y(), to.y())))
                        .map(handle.movedTo())
                        .ifPresent(this::write);
            }
        }

        @Override
        public void release() {
            if (!moved && start.shift() && entity.has(PhysicsFeature.COLLIDER)) {
                handle.removed().ifPresent(this::write);
            }
            gesture.commit();
        }

        @Override
        public void cancel() {
            gesture.cancel();
        }

        @Override
        public void draw(GraphicsContext graphics) {
            snapper.drawGuides(graphics);
        }

        private void write(Collider collider) {
            SharedOutline.keep(gesture, entity, () -> gesture.write(entity, PhysicsFeature.COLLIDER, collider));
        }
    }
}
