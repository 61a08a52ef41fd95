package dev.fermata.editor.start;

import dev.fermata.runtime.scene.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A project that has been open, with the scene of it that was open last. */
record RecentProject(Path folder, Path scene) {
    /** Takes the recent scenes, the latest first, and leaves out those that are gone. */
    static List<RecentProject> of(List<Path> scenes) {
        Map<Path, RecentProject> byFolder = new LinkedHashMap<>();
        for (Path scene : scenes) {
            if (Files.isRegularFile(scene)) {
                byFolder.computeIfAbsent(Project.of(scene).root(), folder -> new RecentProject(folder, scene));
            }
        }
        return List.copyOf(byFolder.values());
    }
}
