package dev.fermata.editor.app;

import dev.fermata.editor.entity.EntityFeature;
import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.file.FileFeature;
import dev.fermata.editor.file.SampleProjects;
import dev.fermata.editor.help.HelpFeature;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.overlay.OverlayFeature;
import dev.fermata.editor.overlay.ParticlePreviewFeature;
import dev.fermata.editor.panel.animation.AnimationPanelFeature;
import dev.fermata.editor.panel.assets.AssetsFeature;
import dev.fermata.editor.panel.changes.ChangesFeature;
import dev.fermata.editor.panel.console.ConsoleFeature;
import dev.fermata.editor.panel.explore.ExploreFeature;
import dev.fermata.editor.panel.hierarchy.HierarchyFeature;
import dev.fermata.editor.panel.inspector.InspectorFeature;
import dev.fermata.editor.panel.keep.KeepFeature;
import dev.fermata.editor.panel.pausepoints.PausepointsFeature;
import dev.fermata.editor.panel.problems.ProblemsFeature;
import dev.fermata.editor.panel.rules.RuleEditorFeature;
import dev.fermata.editor.panel.script.ScriptFeature;
import dev.fermata.editor.panel.steps.StepsFeature;
import dev.fermata.editor.panel.systems.SystemsFeature;
import dev.fermata.editor.panel.takes.TakesFeature;
import dev.fermata.editor.panel.tiles.TilesFeature;
import dev.fermata.editor.panel.timeline.TimelineFeature;
import dev.fermata.editor.prefab.PrefabFeature;
import dev.fermata.editor.preferences.PreferencesFeature;
import dev.fermata.editor.project.ProjectFeature;
import dev.fermata.editor.recovery.RecoveryFeature;
import dev.fermata.editor.start.StartFeature;
import dev.fermata.editor.tool.Tools;
import dev.fermata.editor.viewport.SoundFeature;
import dev.fermata.runtime.engine.Trigger;
import java.util.List;

/** The list of the editor's features. Panels that share a dock get their tabs in this order. */
final class Features {
    private Features() {}

    static List<Feature> all(Tools tools, SampleProjects samples, UserFolders folders, Trigger windowFocused) {
        return List.of(
                new FileFeature(samples),
                new StartFeature(samples),
                new EntityFeature(tools),
                new PrefabFeature(),
                new SoundFeature(),
                new OverlayFeature(),
                new ParticlePreviewFeature(),
                new HierarchyFeature(),
                new AssetsFeature(),
                new TilesFeature(tools),
                new InspectorFeature(),
                new TimelineFeature(),
                new ConsoleFeature(),
                new TakesFeature(),
                new ScriptFeature(),
                new ChangesFeature(),
                new StepsFeature(),
                new PausepointsFeature(),
                new SystemsFeature(),
                new AnimationPanelFeature(),
                new ProblemsFeature(),
                new RuleEditorFeature(),
                new ExploreFeature(tools::isPainting),
                new KeepFeature(),
                new PreferencesFeature(),
                new HelpFeature(),
                new RecoveryFeature(folders.recovery()),
                // This is last because it reports the problems of the opened scene, which the console must hear.
                new ProjectFeature(samples::contains, windowFocused));
    }

    /** The features that concern the project and not a scene. */
    static List<Feature> ofTileset(SampleProjects samples, UserFolders folders, Trigger windowFocused) {
        return List.of(
                new FileFeature(samples),
                new StartFeature(samples),
                new AssetsFeature(),
                new ConsoleFeature(),
                new ScriptFeature(),
                new ProblemsFeature(),
                new PreferencesFeature(),
                new HelpFeature(),
                new RecoveryFeature(folders.recovery()),
                new ProjectFeature(samples::contains, windowFocused));
    }
}
