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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Binds the tools' actions, and knows which tool is active. */
public final class Tools {
    private final Actions actions;
    private final TileTools tiles;
    private final Trigger changed = new Trigger();
    private final Map<ActionId, Tool> tools = new HashMap<>();
    private final Set<ActionId> passing = new HashSet<>();
    private final PlacesModel places;
    private ActionId chosen = ToolActions.MOVE_TOOL;

    /** The tool that takes over when no tile layer is selected any more. */
    private ActionId forEntities = chosen;

    Tools(Actions actions, ToolContext context, Brush brush, Picker picker) {
        this.actions = actions;
        Selection selection = context.selection();
        Function<Gizmo, Tool> withGizmo =
                gizmo -> new EntityTool(context.edits().world(), selection, context.view(), picker, gizmo);
        Tool select = withGizmo.apply(new NoGizmo());
        places = new PlacesModel(context.edits(), selection, context.view());
        PlaceHandles handles = new PlaceHandles(places, context);
        add(ToolActions.SELECT_TOOL, handles.over(new ResizeTool(picker, selection, Resizable::of, List.of(), select)));
        Tool move = new ResizeTool(picker, selection, Resizable::of, MoveGizmo.GRIPS, withGizmo.apply(new MoveGizmo()));
        add(ToolActions.MOVE_TOOL, handles.over(move));
        addPathTool(handles, selection);
        add(ToolActions.ROTATE_TOOL, withGizmo.apply(new RotateGizmo()));
        add(ToolActions.SCALE_TOOL, withGizmo.apply(new ScaleGizmo()));
        Tool collider = new ColliderTool(context.edits(), selection, context.view(), picker.drawings(), select);
        add(ToolActions.COLLIDER_TOOL, new ResizeTool(picker, selection, Resizable::ofCollider, List.of(), collider));
        add(ToolActions.PIVOT_TOOL, new PivotTool(picker, selection, select));
        tiles = new TileTools(actions, context, brush, changed);
        tiles.bind(this::add);
    }

    public Tool active() {
        return tiles.pasting().orElse(requireNonNull(tools.get(chosen)));
    }

    /** Emitted when another tool is chosen, or a command has changed the selected cells. */
    public Trigger changed() {
        return changed;
    }

    /** Goes back to the last tool for entities if the active tool no longer applies to the selection. */
    void leaveUnusableTool() {
        tiles.followLayer();
        if (!actions.get(chosen).isEnabled()) {
            choose(forEntities);
        }
    }

    /** Whether the edit commands work on tiles now, and not on the layer's entity. */
    public boolean isPainting() {
        return tools.get(chosen) instanceof TileTool && tiles.isOnLayer();
    }

    public TileTools tiles() {
        return tiles;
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

    /** Deletes the point of a path that was last clicked. Returns false if there is none, and Delete means the entity. */
    public boolean deletePoint() {
        return places.deleteChosen();
    }

    private void addPathTool(PlaceHandles handles, Selection selection) {
        PathTool tool = addPassing(ToolActions.PATH_TOOL, leave -> new PathTool(handles, leave));
        actions.bind(ToolActions.MOVE_ALONG_PATH, () -> {
                    tool.moveAlongPath();
                    choose(ToolActions.PATH_TOOL);
                })
                .enabledWhen(() -> selection.single().isPresent());
        actions.bind(ToolActions.CREATE_LIFT, () -> {
            tool.createLift();
            choose(ToolActions.PATH_TOOL);
        });
    }

    private Action add(ActionId id, Tool tool) {
        tools.put(id, tool);
        return actions.bind(id, () -> choose(id)).checkedWhen(() -> chosen.equals(id));
    }

    private void choose(ActionId id) {
        chosen = id;
        places.chooseNone();
        forEntities = tools.get(id) instanceof TileTool || passing.contains(id) ? forEntities : id;
        tiles.toolChosen(requireNonNull(tools.get(id)));
        changed.emit();
    }
}
