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
        Map<Act, Gizmo> gizmos = Map.of(
                Act.SELECT_TOOL,
                new NoGizmo(),
                Act.MOVE_TOOL,
                new MoveGizmo(),
                Act.ROTATE_TOOL,
                new RotateGizmo(),
                Act.SCALE_TOOL,
                new ScaleGizmo());
        gizmos.forEach((act, gizmo) -> {
            Tool tool = new EntityTool(session, viewport, gizmo);
            session.actions()
                    .bind(act, () -> {
                        chosen = act;
                        viewport.setTool(tool);
                    })
                    .checkedWhen(() -> chosen == act);
        });
        session.actions().get(chosen).run();
    }
}
