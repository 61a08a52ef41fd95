package dev.fermata.runtime.play;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.report.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where entities will be, by id: now, and then after each coming frame.
 *
 * @param failure what cut them short: a script's error, or the lack of time
 */
public record GhostPaths(Map<String, List<Vec2>> paths, Optional<Message> failure) {
    public static final GhostPaths NONE = new GhostPaths(Map.of(), Optional.empty());

    public List<Vec2> of(String id) {
        return paths.getOrDefault(id, List.of());
    }
}
