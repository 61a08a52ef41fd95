package dev.fermata.editor.tool;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.ui.Action;
import dev.fermata.editor.ui.ActionId;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.world.Components;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** Binds the tools' actions, and gives the viewport the one that is chosen. */
public final class Tools {
    private final Session session;
    private final Viewport viewport;
    private final CellSelectTool cells;
    private final Map<ActionId, Tool> tools = new HashMap<>();
    private ActionId chosen = ToolActions.MOVE_TOOL;

    /** What takes over when no tile layer is selected any more. */
    private ActionId forEntities = chosen;

    public Tools(Session session, Viewport viewport) {
        this.session = session;
        this.viewport = viewport;
        cells = new CellSelectTool(session, viewport);
        Tool select = new EntityTool(session, viewport, new NoGizmo());
        add(ToolActions.SELECT_TOOL, select);
        add(ToolActions.MOVE_TOOL, new EntityTool(session, viewport, new MoveGizmo()));
        add(ToolActions.ROTATE_TOOL, new EntityTool(session, viewport, new RotateGizmo()));
        add(ToolActions.SCALE_TOOL, new EntityTool(session, viewport, new ScaleGizmo()));
        add(ToolActions.COLLIDER_TOOL, new ColliderTool(session, viewport, select));
        add(ToolActions.BRUSH, new BrushTool(session, viewport, false)).enabledWhen(this::isOnLayer);
        add(ToolActions.ERASER, new BrushTool(session, viewport, true)).enabledWhen(this::isOnLayer);
        add(ToolActions.FILL, new FillTool(session, viewport, true)).enabledWhen(this::isOnRegularLayer);
        add(ToolActions.RECTANGLE, new FillTool(session, viewport, false)).enabledWhen(this::isOnRegularLayer);
        add(ToolActions.SELECT_CELLS, cells).enabledWhen(this::isOnRegularLayer);
        session.actions()
                .bindSwitch(ToolActions.RANDOM_TILES, session.brush().random())
                .enabledWhen(this::isOnLayer);
        changeStamp(ToolActions.FLIP_X, Stamp::flippedX, this::isOnLayer);
        changeStamp(ToolActions.FLIP_Y, Stamp::flippedY, this::isOnLayer);
        changeStamp(ToolActions.TURN, Stamp::turned, this::isOnRegularLayer);
        choose(chosen);
    }

    public void refresh() {
        if (!session.actions().get(chosen).isEnabled()) {
            choose(forEntities);
        }
    }

    /** Whether the keys for editing mean tiles now, and not the layer's entity. */
    public boolean isPainting() {
        return tools.get(chosen) instanceof TileTool && isOnLayer();
    }

    /** The tiles in the selected cells. */
    public Stamp selectedTiles() {
        return cells.tiles();
    }

    public boolean hasSelectedCells() {
        return cells.hasSelection();
    }

    public void selectAllCells() {
        if (!isOnRegularLayer()) {
            throw new BadInput("cells can't be selected on a staggered or hexagonal layer");
        }
        choose(ToolActions.SELECT_CELLS);
        cells.selectAll();
    }

    public void selectNoCells() {
        cells.forget();
    }

    /** The label names the step of undo. */
    public void eraseSelectedTiles(String label) {
        cells.erase(label);
    }

    public void duplicateSelectedTiles() {
        cells.duplicate();
    }

    private Action add(ActionId act, Tool tool) {
        tools.put(act, tool);
        return session.actions().bind(act, () -> choose(act)).checkedWhen(() -> chosen.equals(act));
    }

    private void choose(ActionId act) {
        chosen = act;
        forEntities = tools.get(act) instanceof TileTool ? forEntities : act;
        cells.forget();
        viewport.setTool(requireNonNull(tools.get(act)));
    }

    private void changeStamp(ActionId act, UnaryOperator<Stamp> change, BooleanSupplier possible) {
        Brush brush = session.brush();
        session.actions()
                .bind(act, () -> brush.hold(change.apply(brush.stamp())))
                .enabledWhen(() -> possible.getAsBoolean() && !brush.stamp().isEmpty());
    }

    private boolean isOnLayer() {
        return session.tileLayer().isPresent();
    }

    private boolean isOnRegularLayer() {
        return session.tileLayer()
                .filter(entity -> new Grid(entity.getOrInitial(Components.TILES)).isRegular())
                .isPresent();
    }
}
