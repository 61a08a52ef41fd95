package dev.fermata.runtime.check;

import dev.fermata.runtime.levels.PlacedLevel;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.JsonText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds what has no effect in a world's file. */
final class WorldFindings {
    /** Finding a line takes a pass over the file. */
    private static final int MAX_PROBLEMS = 100;

    private WorldFindings() {}

    static List<Problem> problems(Project project, Path file, String text) {
        if (!file.equals(project.resolveExactly(WorldMap.FILE))) {
            return List.of(Problem.of(Message.warning(
                            "it has no effect: the world's file is " + WorldMap.FILE + ", in the project's top folder")
                    .at(file, 0)));
        }
        List<PlacedLevel> levels = WorldMap.read(project).levels();
        Set<String> seen = new HashSet<>();
        JsonText json = new JsonText(text, file);
        List<Problem> problems = new ArrayList<>();
        for (int i = 0; i < levels.size() && problems.size() < MAX_PROBLEMS; i++) {
            if (!seen.add(levels.get(i).scene())) {
                Message twice = Message.warning(
                        "\"" + levels.get(i).scene() + "\" is in the world twice; only its first place counts");
                problems.add(Problem.of(json.locate(twice, List.of("levels", String.valueOf(i), "scene"))));
            }
        }
        return problems;
    }
}
