package dev.fermata.editor.app;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.InPlaceEdits;
import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.ScriptTabs;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.scene.Project;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The parts that all documents of a project share. */
record SharedParts(
        OpenProject project,
        OpenDocuments documents,
        InPlaceEdits inPlace,
        AssetIndex assets,
        Brush brush,
        ScriptTabs scriptTabs,
        ObjectProperty<Optional<Asset>> draggedAsset) {
    static SharedParts open(Project folder, HostServices services) {
        OpenProject project = new OpenProject(folder, services);
        return new SharedParts(
                project,
                new OpenDocuments(),
                new InPlaceEdits(),
                new AssetIndex(folder, services.background(), new Reporter(project.messages())),
                new Brush(project.assets().tilesets()),
                new ScriptTabs(),
                new SimpleObjectProperty<>(Optional.empty()));
    }
}
