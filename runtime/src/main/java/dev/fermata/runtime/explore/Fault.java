package dev.fermata.runtime.explore;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.recording.RecordedFault;
import dev.fermata.runtime.report.Message;

/**
 * Something that has gone wrong in a frame.
 *
 * @param subject tells faults of one kind apart: a script's line, a field, a wall or a condition
 * @param position where the player was
 */
public record Fault(RecordedFault.Kind kind, String subject, String scene, Vec2 position, Message message) {
    /** Leaving the level, or getting into a wall, counts as the same fault within this many pixels. */
    private static final double SAME_PLACE = 256;

    boolean isSameAs(Fault other) {
        boolean placed = kind == RecordedFault.Kind.OUT_OF_BOUNDS || kind == RecordedFault.Kind.IN_WALL;
        return kind == other.kind
                && subject.equals(other.subject)
                && (!placed || (scene.equals(other.scene) && position.distanceTo(other.position) < SAME_PLACE));
    }

    /** Whether a route may not go on through it. */
    boolean endsRoute() {
        return kind != RecordedFault.Kind.NOT_A_NUMBER;
    }
}
