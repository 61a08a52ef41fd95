package dev.fermata.runtime.debug;

import java.util.Optional;

/**
 * One part of a frame: a system, or one call of a script.
 *
 * @param name the system's, or the script's class with its hook, as in {@code Hero.update}
 * @param entity the id of a script's entity; empty for a system
 */
public record FrameStep(String name, Optional<String> entity, String entityName) {
    public boolean isSystem() {
        return entity.isEmpty();
    }

    @Override
    public String toString() {
        return isSystem() ? name : name + " on " + entityName;
    }
}
