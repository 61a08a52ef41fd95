package dev.fermata.editor.tool;

import dev.fermata.editor.session.Session;
import dev.fermata.editor.ui.Act;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.editor.viewport.Viewport;
import java.util.Map;

/** Binds the tools' actions, and gives the viewport the one that is chosen. */
public final class Tools {
    private Act chosen = Act.MOVE_TOOL;

    public static void bind(Session session, Viewport viewport) {
        new Tools().install(session, viewport);
    }

    private Tools() {}

    private void install(Session session, Viewport viewport) {
        Tool select = new EntityTool(session, viewport, new NoGizmo());
        Map<Act, Tool> tools = Map.of(
                Act.SELECT_TOOL,
                select,
                Act.MOVE_TOOL,
                new EntityTool(session, viewport, new MoveGizmo()),
                Act.ROTATE_TOOL,
                new EntityTool(session, viewport, new RotateGizmo()),
                Act.SCALE_TOOL,
                new EntityTool(session, viewport, new ScaleGizmo()),
                Act.COLLIDER_TOOL,
                new ColliderTool(session, viewport, select));
        tools.forEach((act, tool) -> session.actions()
                .bind(act, () -> {
                    chosen = act;
                    viewport.setTool(tool);
                })
                .checkedWhen(() -> chosen == act));
        session.actions().get(chosen).run();
    }
}
