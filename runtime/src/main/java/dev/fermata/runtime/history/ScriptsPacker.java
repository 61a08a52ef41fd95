package dev.fermata.runtime.history;

import dev.fermata.runtime.script.ScriptClass;
import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueHashes;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Packs and hashes the common change of an entity's scripts, in which only field values differ. */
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

    /** Writes the index plus one and the difference of each changed entry, then a 0. Returns the change in the hash. */
    long putChange(PackedBytes out, long salt, Scripts from, Scripts to) {
        long change = 0;
        for (int i = 0; i < to.entries().size(); i++) {
            ScriptEntry after = to.entries().get(i);
            Fields before = from.entries().get(i).fields();
            if (before != after.fields()) {
                out.putCount(i + 1);
                ValueBytes.putDifference(out, before, after.fields());
                Optional<ScriptClass> type = classes.find(after.className());
                change += hash(salt + i, after.fields(), before, type) - hash(salt + i, before, after.fields(), type);
            }
        }
        out.putCount(0);
        return change;
    }

    static Scripts applyChange(PackedBytes in, Scripts scripts, boolean forward) {
        List<ScriptEntry> entries = new ArrayList<>(scripts.entries());
        for (int i = in.nextCount() - 1; i >= 0; i = in.nextCount() - 1) {
            entries.set(i, entries.get(i).withFields((Fields)
                    ValueBytes.applyDifference(in, entries.get(i).fields(), forward)));
        }
        return new Scripts(entries);
    }

    /** Returns a sum of the fields' hashes, to which a field at its default adds nothing. */
    long hash(long salt, Scripts scripts) {
        long sum = 0;
        for (int i = 0; i < scripts.entries().size(); i++) {
            ScriptEntry entry = scripts.entries().get(i);
            sum += Hashes.of(
                            salt + i,
                            Hashes.of(
                                    Hashes.of(entry.className()),
                                    2L * entry.pauseMode().ordinal() + (entry.started() ? 1 : 0)))
                    + hash(salt + i, entry.fields(), Fields.EMPTY, classes.find(entry.className()));
        }
        return sum;
    }

    /** Skips values that are the same object in the other state, since their hashes cancel in the difference. */
    private static long hash(long salt, Fields fields, Fields other, Optional<ScriptClass> type) {
        Fields initial = type.map(ScriptClass::defaults).orElse(Fields.EMPTY);
        boolean aligned = fields.linesUpWith(other);
        long sum = 0;
        for (int i = 0; i < fields.size(); i++) {
            if (!(aligned && fields.value(i) == other.value(i))
                    && !fields.value(i).equals(initial.get(fields.name(i)))) {
                sum += Hashes.of(salt + Hashes.of(fields.name(i)), hash(type, fields.name(i), fields.value(i)));
            }
        }
        return sum;
    }

    private static long hash(Optional<ScriptClass> type, String name, Value value) {
        if (!(value instanceof Fields || value instanceof Value.Items)) {
            return Hashes.of(value);
        }
        return type.flatMap(each -> each.field(name))
                .map(field -> ValueHashes.of(field.type().type(), value))
                .orElseGet(() -> Hashes.of(value));
    }
}
