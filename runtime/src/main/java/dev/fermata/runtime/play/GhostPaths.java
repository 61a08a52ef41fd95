package dev.fermata.runtime.play;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.report.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The positions of entities by id: the current one, and then one for each coming frame.
 *
 * @param failure why the paths end early: a script's error, or the time limit
 */
public record GhostPaths(Map<String, List<Vec2>> paths, Optional<Message> failure) {
    public static final GhostPaths NONE = new GhostPaths(Map.of(), Optional.empty());

    public List<Vec2> of(String id) {
        return paths.getOrDefault(id, List.of());
    }
}
