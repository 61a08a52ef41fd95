package dev.fermata.runtime.explore;

import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.recording.RecordedFault;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.script.compile.ScriptBuild;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks whether the fault that a recording was made of still happens. */
public final class FaultReplay {
    private FaultReplay() {}

    /** The reasons why a replay failed, beginning with its recorded fault if that still happens. */
    public static List<String> faultsOf(Replay replay, boolean goalsOnly, ScriptBuild build) {
        return Stream.concat(check(replay.recorded(), build).stream(), replay.faults(goalsOnly).stream())
                .toList();
    }

    /** A script's error isn't looked for, since that fails any replay. */
    private static Optional<String> check(Recording recording, ScriptBuild build) {
        RecordedFault recorded = recording.fault().orElse(null);
        if (recorded == null || recorded.kind() == RecordedFault.Kind.SCRIPT_ERROR) {
            return Optional.empty();
        }
        List<UserCondition> never = recorded.kind() == RecordedFault.Kind.NEVER
                ? List.of(new UserCondition(recorded.condition()))
                : List.of();
        Origin start = Origin.startOf(recording, build, System::nanoTime);
        Simulator game = new Simulator(
                start,
                Optional.of(recorded.player()).filter(name -> !name.isEmpty()).map(EntityName::of));
        try {
            return new FaultDetector(Set.of(recorded.kind()), never, build)
                    .findFirst(game, start.inputsUpTo(recording.frames()), fault -> fault.kind() == recorded.kind())
                    .map(fault -> fault.message().text());
        } finally {
            game.discardWrites();
        }
    }
}
