package dev.fermata.runtime.script.weave;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds the lambdas, anonymous and local classes of one build again in another. Among those that are alike in one
 * method, unchanged code is paired first, and then the rest in their order, so adding one doesn't disturb the others.
 */
public final class Successors {
    /** By the old stable name. One that the new build lacks is empty. */
    private final Map<String, Optional<String>> successors = new HashMap<>();

    private final Set<String> guessed = new HashSet<>();

    public Successors(StableNames old, StableNames next) {
        // The name of a class starts with that of the class around it, which is therefore paired first.
        old.groups().keySet().stream()
                .sorted(Comparator.comparingInt(String::length))
                .forEach(description -> pairGroup(
                        requireNonNull(old.groups().get(description)),
                        of(description).map(next.groups()::get).orElse(List.of())));
    }

    /** The new name of a class or a method. It is empty if that is, or is inside, unnamed code that is gone. */
    public Optional<String> of(String name) {
        int end = StableNames.endOfUnnamedClass(name);
        return end < 0
                ? Optional.of(name)
                : successors
                        .getOrDefault(name.substring(0, end), Optional.empty())
                        .map(successor -> successor + name.substring(end));
    }

    /** Whether the code of this class has changed, and others like it have come or gone at the same time. */
    public boolean isGuessed(String name) {
        return guessed.contains(name);
    }

    private void pairGroup(List<StableNames.Unnamed> old, List<StableNames.Unnamed> next) {
        List<StableNames.Unnamed> oldLeft = new ArrayList<>(old);
        List<StableNames.Unnamed> nextLeft = new ArrayList<>(next);
        pair(oldLeft, nextLeft, each -> each.type() + each.code());
        for (StableNames.Unnamed changed : oldLeft) {
            if (countOfType(oldLeft, changed.type()) != countOfType(nextLeft, changed.type())) {
                guessed.add(changed.name());
            }
        }
        pair(oldLeft, nextLeft, StableNames.Unnamed::type);
        oldLeft.forEach(gone -> successors.put(gone.name(), Optional.empty()));
    }

    /** Takes those with equal keys out of both lists, in their order. */
    private void pair(
            List<StableNames.Unnamed> old, List<StableNames.Unnamed> next, Function<StableNames.Unnamed, String> key) {
        for (StableNames.Unnamed each : List.copyOf(old)) {
            next.stream()
                    .filter(candidate -> key.apply(candidate).equals(key.apply(each)))
                    .findFirst()
                    .ifPresent(match -> {
                        successors.put(each.name(), Optional.of(match.name()));
                        old.remove(each);
                        next.remove(match);
                    });
        }
    }

    private static long countOfType(List<StableNames.Unnamed> some, String type) {
        return some.stream().filter(each -> each.type().equals(type)).count();
    }
}
