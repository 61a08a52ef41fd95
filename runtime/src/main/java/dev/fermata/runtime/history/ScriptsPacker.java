package dev.fermata.runtime.history;

import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import java.util.ArrayList;
import java.util.List;

/**
 * Packs and hashes an entity's script entries. Every script starts once, so a change that only starts scripts is packed
 * as a mask of those entries. Any other is a mask of 0 and then the difference of the values.
 */
final class ScriptsPacker {
    private ScriptsPacker() {}

    /** Packs the change, and returns the change in the hash. */
    static long putChange(PackedBytes out, long salt, Scripts from, Scripts to) {
        int started = startedBetween(from.entries(), to.entries());
        out.putCount(started);
        if (started == 0) {
            ValueBytes.putDifference(out, Components.SCRIPTS.toValue(from), Components.SCRIPTS.toValue(to));
        }
        return hash(salt, to) - hash(salt, from);
    }

    static Record applyChange(PackedBytes in, Scripts scripts, boolean forward) {
        int started = in.nextCount();
        if (started == 0) {
            Value changed = ValueBytes.applyDifference(in, Components.SCRIPTS.toValue(scripts), forward);
            return (Record) Components.SCRIPTS.description().toJava(changed, null, References.NONE);
        }
        List<ScriptEntry> entries = new ArrayList<>(scripts.entries());
        for (; started != 0; started &= started - 1) {
            int index = Integer.numberOfTrailingZeros(started);
            entries.set(index, entries.get(index).withStarted(forward));
        }
        return new Scripts(entries);
    }

    /** The entries' keys are left out, since loading a file numbers them anew. */
    static long hash(long salt, Scripts scripts) {
        long sum = 0;
        for (int i = 0; i < scripts.entries().size(); i++) {
            ScriptEntry entry = scripts.entries().get(i);
            long kind = Hashes.of(
                    Hashes.of(entry.className()), 2L * entry.pauseMode().ordinal() + (entry.started() ? 1 : 0));
            sum += Hashes.of(salt + i, Hashes.of(kind, Hashes.of(entry.fields())));
        }
        return sum;
    }

    /** Returns a bit for each entry that has started, or 0 if anything else has changed too. */
    private static int startedBetween(List<ScriptEntry> from, List<ScriptEntry> to) {
        if (from.size() != to.size() || from.size() >= Integer.SIZE) {
            return 0;
        }
        int mask = 0;
        for (int i = 0; i < from.size(); i++) {
            ScriptEntry before = from.get(i);
            if (!before.equals(to.get(i))) {
                if (before.started() || !before.withStarted(true).equals(to.get(i))) {
                    return 0;
                }
                mask |= 1 << i;
            }
        }
        return mask;
    }
}
