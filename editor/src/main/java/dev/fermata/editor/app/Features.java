package dev.fermata.editor.app;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.panel.assets.AssetsFeature;
import dev.fermata.editor.panel.changes.ChangesFeature;
import dev.fermata.editor.panel.console.ConsoleFeature;
import dev.fermata.editor.panel.hierarchy.HierarchyFeature;
import dev.fermata.editor.panel.inspector.InspectorFeature;
import dev.fermata.editor.panel.pausepoints.PausepointsFeature;
import dev.fermata.editor.panel.script.ScriptFeature;
import dev.fermata.editor.panel.systems.SystemsFeature;
import dev.fermata.editor.panel.tiles.TilesFeature;
import dev.fermata.editor.panel.timeline.TimelineFeature;
import java.util.List;

/** The list of the editor's features. Panels that share a dock get their tabs in this order. */
final class Features {
    private Features() {}

    static List<Feature> all() {
        return List.of(
                new HierarchyFeature(),
                new AssetsFeature(),
                new TilesFeature(),
                new InspectorFeature(),
                new TimelineFeature(),
                new ConsoleFeature(),
                new ScriptFeature(),
                new ChangesFeature(),
                new PausepointsFeature(),
                new SystemsFeature());
    }
}
