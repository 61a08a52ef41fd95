package dev.fermata.editor.tool;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.world.Components;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Binds the tools' actions, and knows which tool is active. */
public final class Tools {
    private final Actions actions;
    private final Selection selection;
    private final Brush brush;
    private final CellSelectTool cells;
    private final Trigger changed = new Trigger();
    private final Map<ActionId, Tool> tools = new HashMap<>();
    private final Set<ActionId> passing = new HashSet<>();
    private ActionId chosen = ToolActions.MOVE_TOOL;

    /** The tool that takes over when no tile layer is selected any more. */
    private ActionId forEntities = chosen;

    Tools(Actions actions, SelectedLayer layer, Brush brush, Picker picker) {
        this.actions = actions;
        this.brush = brush;
        selection = layer.selection();
        cells = new CellSelectTool(layer, brush, actions);
        Function<Gizmo, Tool> withGizmo =
                gizmo -> new EntityTool(layer.edits().world(), selection, layer.view(), picker, gizmo);
        Tool select = withGizmo.apply(new NoGizmo());
        add(ToolActions.SELECT_TOOL, new ResizeTool(picker, selection, Resizable::of, List.of(), select));
        add(
                ToolActions.MOVE_TOOL,
                new ResizeTool(picker, selection, Resizable::of, MoveGizmo.GRIPS, withGizmo.apply(new MoveGizmo())));
        add(ToolActions.ROTATE_TOOL, withGizmo.apply(new RotateGizmo()));
        add(ToolActions.SCALE_TOOL, withGizmo.apply(new ScaleGizmo()));
        Tool collider = new ColliderTool(layer.edits(), selection, layer.view(), picker.drawings(), select);
        add(ToolActions.COLLIDER_TOOL, new ResizeTool(picker, selection, Resizable::ofCollider, List.of(), collider));
        add(ToolActions.PIVOT_TOOL, new PivotTool(picker, selection, select));
        add(ToolActions.BRUSH, new BrushTool(layer, brush, actions, false)).enabledWhen(this::isOnLayer);
        add(ToolActions.ERASER, new BrushTool(layer, brush, actions, true)).enabledWhen(this::isOnLayer);
        add(ToolActions.FILL, new FillTool(layer, brush, actions, true)).enabledWhen(this::isOnRegularLayer);
        add(ToolActions.RECTANGLE, new FillTool(layer, brush, actions, false)).enabledWhen(this::isOnRegularLayer);
        add(ToolActions.SELECT_CELLS, cells).enabledWhen(this::isOnRegularLayer);
        actions.bindSwitch(ToolActions.RANDOM_TILES, brush.random()).enabledWhen(this::isOnLayer);
        changeStamp(ToolActions.FLIP_X, Stamp::flippedX, this::isOnLayer);
        changeStamp(ToolActions.FLIP_Y, Stamp::flippedY, this::isOnLayer);
        changeStamp(ToolActions.TURN, Stamp::turned, this::isOnRegularLayer);
    }

    public Tool active() {
        return requireNonNull(tools.get(chosen));
    }

    /** Emitted when another tool is chosen, or a command has changed the selected cells. */
    public Trigger changed() {
        return changed;
    }

    /** Goes back to the last tool for entities if the active tool no longer applies to the selection. */
    void leaveUnusableTool() {
        if (!actions.get(chosen).isEnabled()) {
            choose(forEntities);
        }
    }

    /** Whether the edit commands work on tiles now, and not on the layer's entity. */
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
        cells.clearSelection();
        changed.emit();
    }

    /** The label names the step of undo. */
    public void eraseSelectedTiles(String label) {
        cells.erase(label);
    }

    public void duplicateSelectedTiles() {
        cells.duplicate();
    }

    /** Adds a tool that is used in passing. The function is given what goes back to the tool that was in use before. */
    <T extends Tool> T addPassing(ActionId id, Function<Runnable, T> create) {
        T tool = create.apply(() -> choose(forEntities));
        passing.add(id);
        add(id, tool);
        return tool;
    }

    /** Whether the active tool is one of those, which draw at the pointer whatever is selected. */
    boolean isPassing() {
        return passing.contains(chosen);
    }

    private Action add(ActionId id, Tool tool) {
        tools.put(id, tool);
        return actions.bind(id, () -> choose(id)).checkedWhen(() -> chosen.equals(id));
    }

    private void choose(ActionId id) {
        chosen = id;
        forEntities = tools.get(id) instanceof TileTool || passing.contains(id) ? forEntities : id;
        cells.clearSelection();
        changed.emit();
    }

    private void changeStamp(ActionId id, UnaryOperator<Stamp> change, BooleanSupplier possible) {

        actions.bind(id, () -> brush.hold(change.apply(brush.stamp())))
                .enabledWhen(() -> possible.getAsBoolean() && !brush.stamp().isEmpty());
    }

    private boolean isOnLayer() {
        return selection.tileLayer().isPresent();
    }

    private boolean isOnRegularLayer() {
        return selection
                .tileLayer()
                .filter(entity -> new Grid(entity.getOrInitial(Components.TILES)).isRegular())
                .isPresent();
    }
}
