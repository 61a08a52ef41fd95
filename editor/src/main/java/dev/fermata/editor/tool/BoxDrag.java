package dev.fermata.editor.tool;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.world.EntityNode;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;

/** Selects what a box touches, or with Shift adds that to the selection. A drag that is too short counts as a click. */
final class BoxDrag implements Tool.Drag {
    private final Selection selection;
    private final Picker picker;
    private final DocumentView view;
    private final Pointer start;
    private final Runnable click;
    private final Set<String> before;
    private @Nullable Rect box;

    BoxDrag(Selection selection, Picker picker, DocumentView view, Pointer start, Runnable click) {
        this.selection = selection;
        this.picker = picker;
        this.view = view;
        this.start = start;
        this.click = click;
        before = selection.ids();
    }

    @Override
    public void move(Pointer pointer) {
        if (box != null || pointer.isDraggedFrom(start)) {
            box = Rect.between(start.world(), pointer.world());
            Stream<String> inside = picker.in(box).stream().map(EntityNode::id);
            selection.set(Stream.concat(start.shift() ? before.stream() : Stream.empty(), inside)
                    .toList());
        }
    }

    @Override
    public void release() {
        if (box == null) {
            click.run();
        }
    }

    @Override
    public void cancel() {
        selection.set(before);
    }

    @Override
    public void draw(GraphicsContext graphics) {
        if (box != null) {
            Rect shown = view.transform().toScreen().apply(box);
            graphics.setFill(Theme.ACCENT.deriveColor(0, 1, 1, 0.14));
            graphics.setStroke(Theme.ACCENT);
            graphics.setLineWidth(1);
            graphics.fillRect(shown.x(), shown.y(), shown.width(), shown.height());
            graphics.strokeRect(shown.x(), shown.y(), shown.width(), shown.height());
        }
    }
}
