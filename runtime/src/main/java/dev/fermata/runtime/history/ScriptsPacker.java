package dev.fermata.runtime.history;

import dev.fermata.runtime.script.ScriptClass;
import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import java.util.ArrayList;
import java.util.List;

/** Packs and hashes the usual change of an entity's scripts, in which only fields differ, without a look at the rest. */
record ScriptsPacker(ScriptClasses classes) {
    static boolean onlyFieldsDiffer(Scripts from, Scripts to) {
        if (from.entries().size() != to.entries().size()) {
            return false;
        }
        for (int i = 0; i < to.entries().size(); i++) {
            ScriptEntry before = from.entries().get(i);
            ScriptEntry after = to.entries().get(i);
            if (before != after && !before.withFields(after.fields()).equals(after)) {
                return false;
            }
        }
        return true;
    }

    /** Each entry that differs, after its index plus one; then a 0. Gives the change in the hash. */
    long putChange(Bytes out, long salt, Scripts from, Scripts to) {
        long change = 0;
        for (int i = 0; i < to.entries().size(); i++) {
            ScriptEntry after = to.entries().get(i);
            Fields before = from.entries().get(i).fields();
            if (before != after.fields()) {
                out.putCount(i + 1);
                ValueBytes.putDifference(out, before, after.fields());
                Fields initial = defaultsOf(after);
                change += hash(salt + i, after.fields(), before, initial)
                        - hash(salt + i, before, after.fields(), initial);
            }
        }
        out.putCount(0);
        return change;
    }

    static Scripts cross(Bytes in, Scripts scripts, boolean forward) {
        List<ScriptEntry> entries = new ArrayList<>(scripts.entries());
        for (int i = in.count() - 1; i >= 0; i = in.count() - 1) {
            entries.set(i, entries.get(i).withFields((Fields)
                    ValueBytes.cross(in, entries.get(i).fields(), forward)));
        }
        return new Scripts(entries);
    }

    /** A sum over the fields, in which one at its default counts as nothing. */
    long hash(long salt, Scripts scripts) {
        long sum = 0;
        for (int i = 0; i < scripts.entries().size(); i++) {
            ScriptEntry entry = scripts.entries().get(i);
            sum += Hashes.of(
                            salt + i,
                            Hashes.of(
                                    Hashes.of(entry.className()),
                                    2L * entry.pauseMode().ordinal() + (entry.started() ? 1 : 0)))
                    + hash(salt + i, entry.fields(), Fields.EMPTY, defaultsOf(entry));
        }
        return sum;
    }

    /** It leaves out the very values that the other state shares, since those cancel. */
    private static long hash(long salt, Fields fields, Fields other, Fields initial) {
        boolean aligned = fields.linesUpWith(other);
        long sum = 0;
        for (int i = 0; i < fields.size(); i++) {
            if (!(aligned && fields.value(i) == other.value(i))
                    && !fields.value(i).equals(initial.get(fields.name(i)))) {
                sum += Hashes.of(salt + Hashes.of(fields.name(i)), Hashes.of(fields.value(i)));
            }
        }
        return sum;
    }

    private Fields defaultsOf(ScriptEntry entry) {
        return classes.find(entry.className()).map(ScriptClass::defaults).orElse(Fields.EMPTY);
    }
}
