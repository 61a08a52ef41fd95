package dev.fermata.runtime.history;

import dev.fermata.runtime.script.ScriptClass;
import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Place;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import dev.fermata.runtime.world.Words;
import org.jspecify.annotations.Nullable;

/**
 * Packs and hashes the changes of one type of component, from its description alone.
 *
 * <p>A record of primitives, such as a transform, takes a fast path: a mask of the changed fields, then the
 * exclusive-or of each. Any other goes by way of its {@link Value}. A component's hash is a sum over its fields, in
 * which one at its default counts as nothing.
 */
final class ComponentPacker {
    private final ComponentType<?> type;
    private final ScriptClasses classes;
    private final @Nullable FlatBits flat;
    private final long presence;
    private final long[] salts;
    private final long[] defaults;
    private final long[] before;
    private final long[] after;

    ComponentPacker(ComponentType<?> type, ScriptClasses classes) {
        this.type = type;
        this.classes = classes;
        flat = FlatBits.of(type.description());
        presence = Hashes.of(type.key());
        salts = type.defaults().names().stream()
                .mapToLong(name -> Hashes.of(type.key() + "." + name))
                .toArray();
        defaults = new long[salts.length];
        before = new long[salts.length];
        after = new long[salts.length];
        if (flat != null) {
            flat.read(type.initial(), defaults);
        }
    }

    /** Packs the change between two states of a component, and gives the change in its hash. */
    long putChange(Bytes out, long entityHash, Record from, Record to) {
        if (flat == null) {
            if (from instanceof Words words) {
                return WordsPacker.putChange(out, entityHash + presence, words.words(), ((Words) to).words());
            }
            ValueBytes.putDifference(out, type.toValue(from), type.toValue(to));
            return hash(entityHash, to) - hash(entityHash, from);
        }
        flat.read(from, before);
        flat.read(to, after);
        int mask = 0;
        for (int i = 0; i < salts.length; i++) {
            mask |= before[i] == after[i] ? 0 : 1 << i;
        }
        out.putCount(mask);
        long change = 0;
        for (; mask != 0; mask &= mask - 1) {
            int i = Integer.numberOfTrailingZeros(mask);
            out.putLong(before[i] ^ after[i]);
            change += hashField(entityHash, i, after[i]) - hashField(entityHash, i, before[i]);
        }
        return change;
    }

    /** Given the component at one end of a packed change, the one at the other. */
    Record cross(Bytes in, Record component, boolean forward) {
        if (flat == null) {
            if (component instanceof Words words) {
                return words.withWords(WordsPacker.cross(in, words.words(), forward));
            }
            Value other = ValueBytes.cross(in, type.toValue(component), forward);
            return (Record) type.description().toJava(other, null, References.NONE);
        }
        flat.read(component, before);
        for (int mask = in.count(); mask != 0; mask &= mask - 1) {
            before[Integer.numberOfTrailingZeros(mask)] ^= in.nextLong();
        }
        return flat.make(before);
    }

    Record initial() {
        return type.initial();
    }

    /** What having such a component at all adds to an entity's hash. */
    long hashOfPresence(long entityHash) {
        return Hashes.of(entityHash, presence);
    }

    /** What the component's fields add. */
    long hash(long entityHash, Record component) {
        long sum = 0;
        if (component instanceof Scripts scripts) {
            for (int i = 0; i < scripts.entries().size(); i++) {
                sum += Hashes.of(
                        entityHash + presence + i, hash(scripts.entries().get(i)));
            }
        } else if (component instanceof Words words) {
            sum = WordsPacker.hash(entityHash + presence, words.words());
        } else if (flat != null) {
            flat.read(component, after);
            for (int i = 0; i < salts.length; i++) {
                sum += hashField(entityHash, i, after[i]);
            }
        } else {
            // The numbers that order siblings depend on how a scene was edited, and a save doesn't keep them.
            Fields fields = type.toValue(component instanceof Place place ? place.under(place.parent(), 0) : component);
            for (int i = 0; i < salts.length; i++) {
                sum += fields.value(i).equals(type.defaults().value(i))
                        ? 0
                        : Hashes.of(entityHash + salts[i], Hashes.of(fields.value(i)));
            }
        }
        return sum;
    }

    private long hash(ScriptEntry entry) {
        Fields initial =
                classes.find(entry.className()).map(ScriptClass::defaults).orElse(Fields.EMPTY);
        long kind =
                Hashes.of(Hashes.of(entry.className()), 2L * entry.pauseMode().ordinal() + (entry.started() ? 1 : 0));
        return Hashes.of(kind, Hashes.of(entry.fields().filter((name, value) -> !value.equals(initial.get(name)))));
    }

    private long hashField(long entityHash, int index, long bits) {
        return bits == defaults[index] ? 0 : Hashes.of(entityHash + salts[index], bits);
    }
}
