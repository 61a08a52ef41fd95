package dev.fermata.runtime.play;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Many entities at rest, and a script that spawns, removes, hides and looks up one entity in each frame. */
public final class BusyScene {
    private BusyScene() {}

    /** The resting entities and the spawned ones have this component. Spawned colliders fall. */
    public static Rig open(Path project, int atRest, String component) {
        Rig.script(project, "Spark", "int age; @Override public void update(FrameInfo frame) { age++; }");
        Rig.script(project, "Fountain", """
                @Override public void update(FrameInfo frame) {
                    game().spawn("prefabs/Spark.prefab.json", frame.number() % 10 * 40, -100);
                    List<Entity> sparks = game().tagged("spark");
                    if (sparks.size() > 5) sparks.get(0).destroy();
                    game().find("E7").orElseThrow().setVisible(frame.number() % 2 == 0);
                    game().timer(1);
                }
                """);
        String spark = Rig.entity(
                "Spark",
                "'tags': ['spark'], '" + component + "': {}" + (component.equals("collider") ? ", 'body': {}" : ""),
                "Spark");
        SafeFile.write(
                project.resolve("prefabs/Spark.prefab.json"),
                ("{'format': 1, 'entities': [" + spark + "]}").replace('\'', '"'));
        Stream<String> resting = IntStream.range(0, atRest)
                .mapToObj(i -> Rig.entity(
                        "E" + i,
                        "'transform': {'x': " + i % 300 * 40 + ", 'y': " + i / 300 * 40 + "}, '" + component
                                + "': {}"));
        return Rig.of(
                project,
                Stream.concat(Stream.of(Rig.entity("Fountain", "'camera': {}", "Fountain")), resting)
                        .toArray(String[]::new));
    }
}
