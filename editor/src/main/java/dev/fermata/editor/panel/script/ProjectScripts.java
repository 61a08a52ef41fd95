package dev.fermata.editor.panel.script;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.scene.NewScript;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.List;

/** Lists the project's script files, and makes new ones. */
record ProjectScripts(OpenProject project, AssetIndex assets, OpenScripts openScripts, EntityPlacer placer) {
    /** Each entry opens a script. */
    List<MenuEntry> entries() {
        return assets.all().stream()
                .filter(asset -> asset.kind() == Asset.Kind.SCRIPT)
                .map(asset -> new MenuEntry(
                        asset.path().replaceFirst("^scripts/", ""),
                        () -> openScripts.open(project.folder().resolve(asset.path()), 0)))
                .toList();
    }

    /** Writes a new script, adds it to the entities, and gives its file. */
    Path create(String className, List<EntityNode> entities) {
        Path file = NewScript.create(project.folder(), className);
        project.scripts().refresh();
        assets.rescan();
        if (!entities.isEmpty()) {
            placer.addScript(className, entities);
        }
        return file;
    }
}
