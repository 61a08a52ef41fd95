package dev.fermata.runtime.explore;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Small scenes for the explorer's tests. They share one project, so that its scripts are compiled once. */
public final class Levels {
    /** It runs at 200 pixels a second and jumps 90 high. Line 10 fails at a trap. */
    private static final String JUMPER = """
            public boolean won; public double luck = 1; private boolean key;
            public void update(FrameInfo frame) {
                double run = (input().held("right") ? 200 : 0) - (input().held("left") ? 200 : 0);
                entity().setVelocity(run, input().pressed("jump") && entity().isOnGround() ? -420 : entity().velocity().y());
                if (entity().position().y() > 200 && entity().position().x() > 0) { entity().setPosition(0, 0); }
            }
            public void onContactBegin(Hit hit) {
                Entity other = hit.other();
                if (other.hasTag("trap")) { throw new IllegalStateException("trapped"); }
                if (other.hasTag("curse")) { luck = (luck - luck) / (luck - luck); }
                if (other.hasTag("key")) { key = true; other.destroy(); }
                if (other.hasTag("door") && key) { other.destroy(); }
                won |= other.hasTag("flag");
                if (other.hasTag("exit")) { System.exit(0); }
            }
            """;

    /** It is seen from above, has no body and keeps a score that means nothing. A lever in one corner opens the other. */
    private static final String WALKER = """
            public boolean won; private int score; private boolean open; private transient int frames;
            public void update(FrameInfo frame) {
                double x = entity().position().x() + (input().held("right") ? 4 : 0) - (input().held("left") ? 4 : 0);
                double y = entity().position().y() + (input().held("down") ? 4 : 0) - (input().held("up") ? 4 : 0);
                if (x >= 0 && x <= (open ? 400 : 300) && y >= 0 && y <= 200) { entity().setPosition(x, y); score += x; }
                open |= x < 20 && y > 180 && input().pressed("fire");
                won |= x > 380 && ++frames > 0;
            }
            """;

    public static final String WON = "Hero.Jumper.won";

    public static final String JUMPING_HERO =
            "{'id': 'hero', 'name': 'Hero', 'tags': ['player'], 'body': {'fixedRotation': true},"
                    + " 'collider': {'width': 14, 'height': 20, 'friction': 0}, 'scripts': [{'class': 'Jumper'}]}";

    static final String WALKING_HERO = "{'id': 'hero', 'name': 'Hero', 'scripts': [{'class': 'Walker'}]}";

    private final Path project;

    public Levels(Path project) {
        this.project = project;
        Rig.script(project, "Jumper", JUMPER);
        Rig.script(project, "Walker", WALKER);
    }

    public Path write(String name, String... entities) {
        Path file = project.resolve(name + ".scene.json");
        SafeFile.write(file, ("{'format': 1, 'entities': [" + String.join(",\n", entities) + "]}").replace('\'', '"'));
        return file;
    }

    /** A floor from -50 to 100, a pit of this width, and then a floor with a flag. */
    public Path writePit(String name, int width, String... more) {
        List<String> entities = new ArrayList<>(List.of(
                JUMPING_HERO,
                block("Back", -70, -200, -50, 30),
                block("Near", -50, 10, 100, 30),
                block("Far", 100 + width, 10, 300 + width, 30),
                sensor("flag", 250 + width, 0)));
        entities.addAll(List.of(more));
        return write(name, entities.toArray(String[]::new));
    }

    public static String block(String name, int left, int top, int right, int bottom) {
        return "{'id': '" + name + "', 'name': '" + name + "', 'tags': ['" + name.toLowerCase(Locale.ROOT)
                + "'], 'transform': {'x': " + (left + right) / 2.0 + ", 'y': " + (top + bottom) / 2.0
                + "}, 'collider': {'friction': 0, 'width': " + (right - left) + ", 'height': " + (bottom - top) + "}}";
    }

    public static String sensor(String tag, int x, int y) {
        return "{'id': '" + tag + x + "', 'name': '" + tag + "', 'tags': ['" + tag + "'], 'transform': {'x': " + x
                + ", 'y': " + y + "}, 'collider': {'width': 16, 'height': 16, 'sensor': true}}";
    }
}
