package dev.fermata.editor.tool;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;

/** Selects by click and by box, and drags the selection as its gizmo says. */
final class EntityTool implements Tool {
    private final ActiveWorld world;
    private final Selection selection;
    private final DocumentView view;
    private final Picker picker;
    private final Gizmo gizmo;
    private @Nullable Vec2 lastClick;

    EntityTool(ActiveWorld world, Selection selection, DocumentView view, Picker picker, Gizmo gizmo) {
        this.world = world;
        this.selection = selection;
        this.view = view;
        this.picker = picker;
        this.gizmo = gizmo;
    }

    @Override
    public Drag press(Pointer pointer) {
        List<EntityNode> hits = picker.at(pointer.world());
        boolean again = lastClick != null && lastClick.distanceTo(pointer.screen()) <= Pointer.DRAG_THRESHOLD;
        Runnable click = click(pointer, hits, again);
        Optional<Gizmo.Handle> handle = pose().flatMap(pose -> gizmo.handleAt(pose, pointer.screen()));
        // A selected entity under the top one is dragged only if the user has just clicked through to it.
        boolean onSelected = hits.stream().limit(again ? hits.size() : 1).anyMatch(selection::contains);
        if (handle.isEmpty() && !onSelected) {
            if (hits.isEmpty() || hits.get(0).has(Components.TILES) || !gizmo.dragsUnselected() || pointer.shift()) {
                return new BoxDrag(selection, picker, view, pointer, click);
            }
            selection.set(hits.get(0).id());
        }
        return new TransformDrag(
                picker,
                selection.entities(),
                gizmo,
                handle.orElse(Gizmo.Handle.FREE),
                pose().orElseThrow(),
                pointer,
                click);
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        pose().ifPresent(pose ->
                gizmo.draw(graphics, pose, hover.flatMap(pointer -> gizmo.handleAt(pose, pointer.screen()))));
    }

    /** What the press does if it ends without a drag. Clicking again in one place goes on to the next entity there. */
    private Runnable click(Pointer pointer, List<EntityNode> hits, boolean again) {
        int current = again && selection.entities().size() == 1
                ? hits.indexOf(selection.entities().get(0))
                : -1;
        return () -> {
            lastClick = pointer.screen();
            if (pointer.shift() || pointer.shortcut()) {
                hits.stream().findFirst().ifPresent(top -> selection.toggle(top.id()));
            } else {
                selection.set(
                        hits.isEmpty()
                                ? List.of()
                                : List.of(hits.get((current + 1) % hits.size()).id()));
            }
        };
    }

    private Optional<Gizmo.Pose> pose() {
        List<EntityNode> tops = world.editable().topmost(selection.entities());
        TransformSystem transforms = world.editable().transforms();
        return tops.stream()
                .map(top -> transforms.toWorld(top).apply(Rect.EMPTY))
                .reduce(Rect::union)
                .map(origins -> {
                    Matrix axes = tops.size() == 1 ? transforms.toWorld(tops.get(0)) : Matrix.IDENTITY;
                    return new Gizmo.Pose(
                            origins.center(),
                            view.transform()
                                    .toScreen(
                                            tops.size() == 1
                                                    ? transforms
                                                            .shown(tops.get(0))
                                                            .origin()
                                                    : origins.center()),
                            new Vec2(axes.xx(), axes.xy()).normalized(),
                            new Vec2(axes.yx(), axes.yy()).normalized());
                });
    }
}
