package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.MapNode;
import java.nio.file.Path;

/** Places the levels of one of LDtk's worlds. */
final class WorldLayout {
    private final ImportJob job;
    private final String name;
    private final String layout;

    /** Where the next level of a linear layout goes. */
    private Vec2 next = Vec2.ZERO;

    /** The world is the project itself, unless that has several. */
    WorldLayout(MapNode world, String name, ImportJob job) {
        this.job = job;
        this.name = name;
        layout = world.text("worldLayout", "");
    }

    /** Call it in the order of the levels, which is all that a linear layout stores. */
    void place(MapNode level, Path scene) {
        Rect size = new Rect(0, 0, level.number("pxWid"), level.number("pxHei"));
        Vec2 origin = next;
        if (layout.equals("LinearVertical")) {
            next = next.plus(new Vec2(0, size.height()));
        } else if (layout.equals("LinearHorizontal") || !level.has("worldX")) {
            next = next.plus(new Vec2(size.width(), 0));
        } else {
            origin = level.point("worldX", "worldY");
        }
        // Levels of different depths lie over each other, so each depth becomes a world.
        int depth = level.integer("worldDepth", 0);
        job.place(level, scene, depth == 0 ? name : name + ", depth " + depth, origin, size);
    }
}
