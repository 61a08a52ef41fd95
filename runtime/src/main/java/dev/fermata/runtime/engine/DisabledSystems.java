package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.ComponentType;
import java.util.List;
import java.util.stream.Stream;

/** The names of the systems that are switched off, sorted. */
public record DisabledSystems(List<String> disabled) {
    public static final ComponentType<DisabledSystems> TYPE =
            ComponentType.state("switches", DisabledSystems.class, new DisabledSystems(List.of()));

    public DisabledSystems {
        disabled = disabled.stream().distinct().sorted().toList();
    }

    public DisabledSystems with(String system, boolean enabled) {
        Stream<String> others = disabled.stream().filter(name -> !name.equals(system));
        return new DisabledSystems((enabled ? others : Stream.concat(others, Stream.of(system))).toList());
    }
}
