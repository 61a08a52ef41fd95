package dev.fermata.editor.app;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.InPlaceEdits;
import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.ScriptTabs;
import dev.fermata.editor.model.SelectionRequest;
import dev.fermata.editor.panel.world.LevelPreviews;
import dev.fermata.runtime.check.ProblemList;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.file.TemporaryFiles;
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
        ProblemList problems,
        LevelPreviews levels,
        SelectionRequest selectionRequest,
        Brush brush,
        ScriptTabs scriptTabs,
        ObjectProperty<Optional<Asset>> draggedAsset) {
    static SharedParts open(Project folder, HostServices services) {
        OpenProject project = new OpenProject(folder, services);
        services.background().execute(() -> TemporaryFiles.sweepAll(folder.root()));
        AssetIndex assets = new AssetIndex(folder, services.background(), new Reporter(project.messages()));
        ProblemList problems = new ProblemList(project, CacheFolder.installed());
        Brush brush = new Brush(project.assets().tilesets());
        project.filesChanged().connect(assets::rescan);
        ScriptTabs scripts = new ScriptTabs();
        InPlaceEdits inPlace = new InPlaceEdits();
        project.relinked().connect(relinker -> {
            brush.follow(relinker.relocation());
            inPlace.follow(relinker::fileOf);
            scripts.set(
                    scripts.files().stream().map(relinker::fileOf).toList(),
                    scripts.active().map(relinker::fileOf));
        });
        assets.changed().connect(problems::recheck);
        OpenDocuments documents = new OpenDocuments();
        return new SharedParts(
                project,
                documents,
                inPlace,
                assets,
                problems,
                new LevelPreviews(project, documents, assets),
                new SelectionRequest(),
                brush,
                scripts,
                new SimpleObjectProperty<>(Optional.empty()));
    }
}
