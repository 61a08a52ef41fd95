package dev.fermata.runtime.game;

import dev.fermata.api.level.Neighbor;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The world's file as a running game sees it: as first read, unless a hand edit has changed it by the present frame. */
final class GameLevels {
    private record Known(String scene, WorldMap map, List<Neighbor> neighbors) {}

    private final World world;
    private final GameFiles files;
    private final GameContents<WorldMap> maps;
    private @Nullable Known known;

    GameLevels(World world, GameFiles files) {
        this.world = world;
        this.files = files;
        maps = new GameContents<>(world, file -> files.worldMap(), GameLevels::parse);
    }

    /** The running scene's neighbours. They are worked out once for each scene that is entered. */
    List<Neighbor> neighbors() {
        String scene = files.pathOf(world.global(Components.LOADED).file());
        WorldMap map = maps.get(WorldMap.FILE);
        if (known == null || !known.scene().equals(scene) || known.map() != map) {
            known = new Known(
                    scene,
                    map,
                    map.levels().stream()
                            .filter(level -> files.isSameFile(level.scene(), scene))
                            .findFirst()
                            .map(map::neighborsOf)
                            .orElse(List.of()));
        }
        return known.neighbors();
    }

    /** A level includes its left and top edges, but not the other two, so a point lies in only one of two that touch. */
    Optional<Neighbor> neighborAt(double x, double y) {
        return neighbors().stream()
                .filter(each -> x >= each.bounds().x()
                        && x < each.bounds().right()
                        && y >= each.bounds().y()
                        && y < each.bounds().bottom())
                .findFirst();
    }

    /** A recording's edits come from a file, so they may hold anything. */
    private static WorldMap parse(String file, Value content) {
        try {
            return WorldMap.fromValue(content);
        } catch (BadValue invalid) {
            throw new BadInput("the changed " + file + " can't be used: " + invalid.getMessage());
        }
    }
}
