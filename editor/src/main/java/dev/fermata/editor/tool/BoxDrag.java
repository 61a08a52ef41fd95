package dev.fermata.editor.tool;

import dev.fermata.api.Rect;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.world.EntityNode;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;

/** Selects what a box touches; with Shift, in addition. Until the mouse has really moved it is only a click. */
final class BoxDrag implements Tool.Drag {
    private final Session session;
    private final Viewport viewport;
    private final Pointer start;
    private final Runnable click;
    private final Set<String> before;
    private @Nullable Rect box;

    BoxDrag(Session session, Viewport viewport, Pointer start, Runnable click) {
        this.session = session;
        this.viewport = viewport;
        this.start = start;
        this.click = click;
        before = session.selection().ids();
    }

    @Override
    public void move(Pointer pointer) {
        if (box != null || pointer.screen().distanceTo(start.screen()) >= EntityTool.DRAG_THRESHOLD) {
            box = Rect.between(start.world(), pointer.world());
            Stream<String> inside =
                    new Picker(session, viewport.view()).in(box).stream().map(EntityNode::id);
            session.selection()
                    .set(Stream.concat(start.shift() ? before.stream() : Stream.empty(), inside)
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
        session.selection().set(before);
    }

    @Override
    public void draw(GraphicsContext graphics) {
        if (box != null) {
            Rect shown = viewport.view().toScreen().apply(box);
            graphics.setFill(Theme.ACCENT.deriveColor(0, 1, 1, 0.14));
            graphics.setStroke(Theme.ACCENT);
            graphics.setLineWidth(1);
            graphics.fillRect(shown.x(), shown.y(), shown.width(), shown.height());
            graphics.strokeRect(shown.x(), shown.y(), shown.width(), shown.height());
        }
    }
}
