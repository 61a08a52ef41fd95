package dev.fermata.runtime.script;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The entities' scripts in the order in which they run. A change copies the array, but reads few of its scripts. */
final class RunningOrder {
    /** An entity's place in the order, which outlasts the entity. */
    record Age(long born, String id) implements Comparable<Age> {
        @Override
        public int compareTo(Age other) {
            return born != other.born ? Long.compare(born, other.born) : id.compareTo(other.id);
        }
    }

    private ScriptInstance[] scripts = {};

    /** The scripts that take the place of those in the array. */
    private final Map<Age, List<ScriptInstance>> replacements = new TreeMap<>();

    /** Returns an order of its own, with only the scripts that pass the test. */
    RunningOrder filter(Predicate<ScriptInstance> test) {
        RunningOrder some = new RunningOrder();
        some.scripts = Arrays.stream(toArray()).filter(test).toArray(ScriptInstance[]::new);
        return some;
    }

    /** Replaces one entity's scripts. */
    void replace(List<ScriptInstance> before, List<ScriptInstance> after) {
        if (before.equals(after)) {
            return;
        }
        if (!before.isEmpty()) {
            // A rewind may have given this place to another node of the same entity already.
            replacements.merge(
                    before.get(0).age, List.of(), (pending, none) -> pending.equals(before) ? none : pending);
        }
        if (!after.isEmpty()) {
            replacements.put(after.get(0).age, after);
        }
    }

    /** It is the same array until the scripts change. */
    ScriptInstance[] toArray() {
        if (!replacements.isEmpty()) {
            int growth = 0;
            for (Map.Entry<Age, List<ScriptInstance>> each : replacements.entrySet()) {
                int start = startOf(each.getKey());
                growth += each.getValue().size() - (endOf(each.getKey(), start) - start);
            }
            scripts = merged(scripts.length + growth);
            replacements.clear();
        }
        return scripts;
    }

    private ScriptInstance[] merged(int length) {
        ScriptInstance[] merged = new ScriptInstance[length];
        int from = 0;
        int to = 0;
        for (Map.Entry<Age, List<ScriptInstance>> each : replacements.entrySet()) {
            int start = startOf(each.getKey());
            System.arraycopy(scripts, from, merged, to, start - from);
            to += start - from;
            for (ScriptInstance script : each.getValue()) {
                merged[to++] = script;
            }
            from = endOf(each.getKey(), start);
        }
        System.arraycopy(scripts, from, merged, to, scripts.length - from);
        return merged;
    }

    /** The index of the first script that is no older. */
    private int startOf(Age age) {
        int low = 0;
        int high = scripts.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (scripts[middle].age.compareTo(age) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private int endOf(Age age, int start) {
        int end = start;
        while (end < scripts.length && scripts[end].age.equals(age)) {
            end++;
        }
        return end;
    }
}
