package dev.fermata.editor.tool;

import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import java.util.Optional;

/** Finds the selected tile layer, and holds what a {@link LayerView} needs to show and edit it. */
record SelectedLayer(
        Selection selection, HandEdits edits, Reporter reporter, DocumentView view, SceneDrawings drawings) {
    Optional<LayerView> get() {
        return selection.tileLayer().map(entity -> new LayerView(this, entity));
    }
}
