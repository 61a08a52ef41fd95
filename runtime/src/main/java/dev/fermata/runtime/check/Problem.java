package dev.fermata.runtime.check;

import dev.fermata.runtime.report.Message;
import java.util.Optional;

/** Something that is broken, at its place, and the mend for it if there is one. */
public record Problem(Message message, Optional<Mend> mend) {
    static Problem of(Message message) {
        return new Problem(message, Optional.empty());
    }
}
