package dev.fermata.runtime.history;

import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;

/** Hashes an entity's script entries. Their keys are left out, since loading a file numbers them anew. */
final class ScriptsHash {
    private ScriptsHash() {}

    static long of(long salt, Scripts scripts) {
        long sum = 0;
        for (int i = 0; i < scripts.entries().size(); i++) {
            ScriptEntry entry = scripts.entries().get(i);
            long kind = Hashes.of(
                    Hashes.of(entry.className()), 2L * entry.pauseMode().ordinal() + (entry.started() ? 1 : 0));
            sum += Hashes.of(salt + i, Hashes.of(kind, Hashes.of(entry.fields())));
        }
        return sum;
    }
}
