package dev.fermata.runtime.rules;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** A rule set that is ready to match. Instances are compared by identity, which makes them cheap keys. */
public final class CompiledRules {
    final List<CompiledRule> rules;
    final Set<Integer> opaque;
    private final RuleSet set;
    private final Map<Integer, int[]> candidates = new ConcurrentHashMap<>();
    private final Map<Integer, Double> reaches = new ConcurrentHashMap<>();

    public CompiledRules(RuleSet set) {
        this.set = set;
        rules = set.rules().stream().map(CompiledRule::new).toList();
        opaque = Set.copyOf(set.opaque());
    }

    public RuleSet set() {
        return set;
    }

    /** Whether any rule may place tiles on a cell with this value. */
    public boolean hasTilesFor(int value) {
        return candidates(value).length > 0;
    }

    /** The indexes of the rules that may place tiles on a cell with this value. */
    int[] candidates(int value) {
        return candidates.computeIfAbsent(
                value,
                unused -> IntStream.range(0, rules.size())
                        .filter(index -> {
                            CompiledRule each = rules.get(index);
                            return each.rule.enabled() && !each.blocks.isEmpty() && each.acceptsInMiddle(value);
                        })
                        .toArray());
    }

    double reach(int cellSize) {
        return reaches.computeIfAbsent(
                cellSize,
                unused -> set.offset().length()
                        + rules.stream()
                                .mapToDouble(rule -> rule.reach(cellSize))
                                .max()
                                .orElse(0));
    }
}
