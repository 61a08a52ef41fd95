package dev.fermata.editor.app;

import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.MessageTargets;
import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.model.Previews;
import dev.fermata.editor.model.ProjectFiles;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.model.SoundPreview;
import dev.fermata.editor.model.TakeWindows;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Notices;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.Menus;
import dev.fermata.editor.ui.dock.PanelRegistry;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.OpenProject;

/** Makes the parts that the features of one document share. */
final class FeatureContexts {
    private FeatureContexts() {}

    static FeatureContext create(
            PlayMode playMode, SharedParts shared, Environment environment, Dialogs dialogs, Trigger cancel) {
        Document document = playMode.document();
        OpenProject project = document.project();
        ActiveWorld world = playMode.activeWorld();
        Settings settings = environment.settings();
        Updates updates = new Updates();
        Reporter reporter = new Reporter(document.messages());
        Actions actions = new Actions(reporter::attempt, settings::keymap);
        HandEdits edits = new HandEdits(world, reporter);
        Selection selection = new Selection(world);
        SceneDrawings drawings = new SceneDrawings(world, project.assets(), playMode.loop()::blend, updates);
        AssetIndex assets = shared.assets();
        Navigation navigation = new Navigation();
        OpenScripts openScripts = new OpenScripts();
        SoundPreview soundPreview = new SoundPreview(project.folder(), reporter);
        updates.eachPulse(now -> {
            assets.pulse();
            shared.problems().pulse(now);
            soundPreview.pulse();
        });
        updates.own(soundPreview::close);
        return new FeatureContext(
                playMode,
                updates,
                actions,
                new Menus(actions),
                new PanelRegistry(),
                dialogs,
                new Notices(reporter::attempt),
                environment.desktop(),
                settings,
                reporter,
                edits,
                selection,
                new DocumentView(new Snapping(settings)),
                drawings,
                assets,
                shared.problems(),
                ProjectFiles.of(playMode, environment.folders().trash()),
                new MessageTargets(document, navigation, openScripts, environment.desktop(), shared.selectionRequest()),
                new AssetImporter(project.folder(), assets, environment.desktop()),
                new EntityPlacer(edits, selection, project.folder(), settings),
                new Previews(document.prefabs(), project.assets().clips(), drawings.builder()),
                soundPreview,
                shared.brush(),
                openScripts,
                shared.scriptTabs(),
                new DragAndDrop(world, shared.draggedAsset()),
                navigation,
                new TakeWindows(),
                shared.documents(),
                shared.inPlace(),
                cancel);
    }
}
