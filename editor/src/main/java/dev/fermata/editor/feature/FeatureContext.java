package dev.fermata.editor.feature;

import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.InPlaceEdits;
import dev.fermata.editor.model.MessageTargets;
import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.model.Previews;
import dev.fermata.editor.model.ProjectFiles;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.ScriptTabs;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.SoundPreview;
import dev.fermata.editor.model.TakeWindows;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Notices;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.Menus;
import dev.fermata.editor.ui.dock.PanelRegistry;
import dev.fermata.runtime.check.ProblemList;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.OpenProject;

/**
 * The parts that a feature's entry point may choose from. Only that wiring sees this record: every other class takes the
 * few parts that it uses, which {@code LayersTest} checks.
 *
 * @param cancel emitted when the user cancels whatever is running
 */
public record FeatureContext(
        PlayMode playMode,
        Updates updates,
        Actions actions,
        Menus menus,
        PanelRegistry panels,
        Dialogs dialogs,
        Notices notices,
        Desktop desktop,
        Settings settings,
        Reporter reporter,
        HandEdits edits,
        Selection selection,
        DocumentView view,
        SceneDrawings drawings,
        AssetIndex assets,
        ProblemList problems,
        ProjectFiles files,
        MessageTargets messageTargets,
        AssetImporter importer,
        EntityPlacer placer,
        Previews previews,
        SoundPreview soundPreview,
        Brush brush,
        OpenScripts openScripts,
        ScriptTabs scriptTabs,
        DragAndDrop dragAndDrop,
        Navigation navigation,
        TakeWindows takeWindows,
        OpenDocuments documents,
        InPlaceEdits inPlace,
        Trigger cancel) {
    public Document document() {
        return playMode.document();
    }

    public OpenProject project() {
        return document().project();
    }

    public ActiveWorld world() {
        return playMode.activeWorld();
    }
}
