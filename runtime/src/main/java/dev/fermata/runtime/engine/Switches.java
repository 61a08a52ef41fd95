package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.ComponentType;
import java.util.List;
import java.util.stream.Stream;

/** The names of the systems that are switched off, sorted. */
public record Switches(List<String> disabled) {
    public static final ComponentType<Switches> TYPE =
            ComponentType.register("switches", Switches.class, new Switches(List.of()));

    public Switches {
        disabled = disabled.stream().distinct().sorted().toList();
    }

    public Switches with(String system, boolean enabled) {
        Stream<String> others = disabled.stream().filter(name -> !name.equals(system));
        return new Switches((enabled ? others : Stream.concat(others, Stream.of(system))).toList());
    }
}
