package dev.fermata.editor.tool;

import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import java.util.Optional;

/** The parts of a document that tools work with. */
record ToolContext(Selection selection, HandEdits edits, Reporter reporter, DocumentView view, SceneDrawings drawings) {
    Optional<LayerView> selectedLayer() {
        return selection.tileLayer().map(entity -> new LayerView(this, entity));
    }
}
