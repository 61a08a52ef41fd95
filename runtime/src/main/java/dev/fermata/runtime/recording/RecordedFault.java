package dev.fermata.runtime.recording;

import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.debug.EntityName;

/**
 * What goes wrong in a recording's last frame. A replay fails for as long as it happens.
 *
 * @param condition what must never hold; empty for the other kinds
 * @param player the entity that it happens to, as the console names it; empty for the usual one
 */
public record RecordedFault(Kind kind, String condition, String player) {
    /** The faults that exploring finds. */
    public enum Kind {
        SCRIPT_ERROR("error"),
        NOT_A_NUMBER("nan"),
        OUT_OF_BOUNDS("bounds"),
        IN_WALL("wall"),
        NEVER("never");

        private final String word;

        Kind(String word) {
            this.word = word;
        }

        /** Its name in files. */
        public String word() {
            return word;
        }
    }

    public RecordedFault {
        if (kind == Kind.NEVER) {
            Condition.parse(condition);
        }
        if (!player.isEmpty()) {
            EntityName.of(player);
        }
    }
}
