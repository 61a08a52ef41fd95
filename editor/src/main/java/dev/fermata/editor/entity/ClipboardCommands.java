package dev.fermata.editor.entity;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.Footprint;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.tool.Tools;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javafx.scene.input.Clipboard;

/**
 * Cut, copy, paste and delete, of entities or, while a tile tool is in use, of tiles. The clipboard holds a scene's
 * text, so it passes between scenes, between editors, and through a chat.
 */
record ClipboardCommands(
        HandEdits edits,
        Selection selection,
        Tools tools,
        EntityPlacer placer,
        DocumentView view,
        SceneDrawings drawings) {
    void bind(Actions actions) {
        BooleanSupplier any = () -> !selection.entities().isEmpty();
        actions.bind(EditActions.COPY, this::copy).enabledWhen(any);
        actions.bind(EditActions.CUT, () -> {
                    copy();
                    delete("Cut");
                })
                .enabledWhen(any);
        actions.bind(EditActions.PASTE, this::paste);
        actions.bind(EditActions.DELETE, () -> {
                    if (!tools.deletePoint()) {
                        delete("Delete");
                    }
                })
                .enabledWhen(any);
    }

    private void copy() {
        Snapshot copied = tools.isPainting()
                ? tools.tiles().copy()
                : edits.world().entityEdits().copy(selection.entities());
        Widgets.copyText(SceneWriter.write(copied));
    }

    /** Tiles that are pasted on a layer go into the brush, as in Tiled. */
    private void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        if (!text.contains("\"entities\"")) {
            throw new BadInput("the clipboard holds no entities; copy some first");
        }
        Snapshot copied = SceneFile.parse(text).content();
        if (tools.isPainting() && tools.tiles().paste(copied.entities())) {
            return;
        }
        edits.perform("Paste", gesture -> {
            List<String> pasted = edits.world()
                    .entityEdits()
                    .paste(gesture, copied, edits.world().editable().world().root());
            bringIntoView(gesture, pasted);
            placer.selectAndSetApart(gesture, pasted);
        });
    }

    /**
     * Copies go to the pointer. With the pointer elsewhere they keep their place if that shows, and otherwise go to the
     * middle of the view. Tile layers always keep theirs, so that they still line up.
     */
    private void bringIntoView(Gesture gesture, List<String> pasted) {
        EditableWorld editable = edits.world().editable();
        List<EntityNode> tops = editable.find(pasted);
        if (tops.isEmpty() || tops.stream().anyMatch(top -> top.has(Components.TILES))) {
            return;
        }
        Footprint footprint = Footprint.of(tops, drawings);
        if (view.isPointedAt()
                || !view.transform().region().contains(footprint.box().center())) {
            Vec2 at = view.pointedAt();
            // The Ctrl of the shortcut doesn't flip snapping.
            Pointer pointer = new Pointer(view.transform().toScreen(at), at, false, false);
            new TransformEdit(editable, gesture, tops)
                    .move(new Snapper(view, drawings, pasted).offset(footprint, at.minus(footprint.pivot()), pointer));
        }
    }

    private void delete(String label) {
        if (tools.isPainting()) {
            tools.tiles().erase(label);
        } else {
            edits.perform(label, gesture -> edits.world().entityEdits().delete(gesture, selection.entities()));
        }
    }
}
