package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Reshapes the selected entity's collider by its handles; Shift+click removes a corner. Elsewhere it selects. */
record ColliderTool(Session session, Viewport viewport, Tool elsewhere) implements Tool {
    private static final String LABEL = "Reshape collider";

    @Override
    public Drag press(Pointer pointer) {
        return target().flatMap(entity ->
                        handleAt(entity, pointer).<Drag>map(handle -> new Pull(this, entity, handle, pointer)))
                .orElseGet(() -> elsewhere.press(pointer));
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        target().ifPresent(entity -> {
            Optional<Vec2> hot =
                    hover.flatMap(pointer -> handleAt(entity, pointer)).map(ColliderHandle::at);
            for (ColliderHandle handle : handles(entity)) {
                Vec2 at = onScreen(entity, handle);
                double half = hot.equals(Optional.of(handle.at())) ? 5.5 : handle.adds() ? 2.5 : 4;
                graphics.setFill(Color.WHITE);
                graphics.setStroke(Gizmo.Y_COLOR);
                graphics.setLineWidth(1.5);
                graphics.fillOval(at.x() - half, at.y() - half, 2 * half, 2 * half);
                graphics.strokeOval(at.x() - half, at.y() - half, 2 * half, 2 * half);
            }
        });
    }

    private Optional<EntityNode> target() {
        return session.selected().stream()
                .findFirst()
                .filter(entity -> session.selected().size() == 1 && entity.has(Components.COLLIDER));
    }

    private Optional<ColliderHandle> handleAt(EntityNode entity, Pointer pointer) {
        ToDoubleFunction<ColliderHandle> distance =
                handle -> onScreen(entity, handle).distanceTo(pointer.screen());
        return handles(entity).stream()
                .min(Comparator.comparingDouble(distance))
                .filter(handle -> distance.applyAsDouble(handle) <= Gizmo.GRIP);
    }

    private static List<ColliderHandle> handles(EntityNode entity) {
        return ColliderHandle.of(entity.getOrInitial(Components.COLLIDER));
    }

    private Vec2 onScreen(EntityNode entity, ColliderHandle handle) {
        return viewport.view()
                .toScreen(session.stage().transforms().shown(entity).apply(handle.at()));
    }

    private static final class Pull implements Drag {
        private final ColliderTool tool;
        private final EditableWorld stage;
        private final EntityNode entity;
        private final ColliderHandle handle;
        private final Pointer start;
        private final Gesture gesture;
        private boolean moved;

        Pull(ColliderTool tool, EntityNode entity, ColliderHandle handle, Pointer start) {
            this.tool = tool;
            this.entity = entity;
            this.handle = handle;
            this.start = start;
            stage = tool.session.stage();
            gesture = stage.edits().begin(LABEL);
        }

        @Override
        public void move(Pointer pointer) {
            moved |= pointer.screen().distanceTo(start.screen()) >= EntityTool.DRAG_THRESHOLD;
            if (moved && entity.has(Components.COLLIDER)) {
                stage.transforms()
                        .toWorld(entity)
                        .inverse()
                        .map(toOwn -> new Snapping(tool.session.settings())
                                .position(
                                        toOwn.apply(pointer.world()),
                                        pointer,
                                        tool.viewport.view().zoom()))
                        .ifPresent(to -> gesture.write(
                                entity, Components.COLLIDER, handle.pull().apply(to)));
            }
        }

        @Override
        public void release() {
            if (!moved && start.shift() && entity.has(Components.COLLIDER)) {
                handle.removal().ifPresent(collider -> gesture.write(entity, Components.COLLIDER, collider));
            }
            gesture.commit();
        }

        @Override
        public void cancel() {
            gesture.cancel();
        }
    }
}
