package dev.fermata.runtime.history;

import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueHashes;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.LongArrayComponent;
import dev.fermata.runtime.world.Scripts;
import java.lang.reflect.Field;
import java.util.List;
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

    private final List<Field> members;
    private final @Nullable PrimitiveRecordCodec primitives;
    private final long presence;

    /** For each field, what sets its hash apart from the other fields'. */
    final long[] salts;

    /** For each field that is an enum, the hashes of its constants' names. */
    private final long[][] enumNameHashes;

    /** The bits of each field's default, in a record of primitives. */
    final long[] defaults;

    private final long[] before;
    private final long[] after;

    ComponentPacker(ComponentType<?> type) {
        this.type = type;

        members = type.description().members();
        primitives = PrimitiveRecordCodec.of(type.description());
        presence = Hashes.of(type.key());
        salts = type.defaults().names().stream()
                .mapToLong(name -> Hashes.of(type.key() + "." + name))
                .toArray();
        enumNameHashes = type.description().fields().stream()
                .map(field -> field.type() instanceof EnumType choice
                        ? choice.names().stream().mapToLong(Hashes::of).toArray()
                        : new long[0])
                .toArray(long[][]::new);
        defaults = new long[salts.length];
        before = new long[salts.length];
        after = new long[salts.length];
        if (primitives != null) {
            primitives.read(type.initial(), defaults);
        }
    }

    /** Packs the change between two states of a component, and returns the change in its hash. */
    long putChange(PackedBytes out, long entityHash, Record from, Record to) {
        if (primitives == null) {
            if (from instanceof LongArrayComponent words) {
                return LongArrayPacker.putChange(
                        out, entityHash + presence, words.words(), ((LongArrayComponent) to).words());
            }
            if (from instanceof StoredTexts texts) {
                return StoragePacker.putChange(out, entityHash + presence, texts, (StoredTexts) to);
            }
            if (from instanceof Scripts old) {
                return ScriptsPacker.putChange(out, entityHash + presence, old, (Scripts) to);
            }
            return putMembers(out, entityHash, from, to);
        }
        primitives.read(from, before);
        primitives.read(to, after);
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

    /** Applies a packed change to the component, forward or backward. */
    Record applyChange(PackedBytes in, Record component, boolean forward) {
        if (primitives == null) {
            if (component instanceof LongArrayComponent words) {
                return words.withWords(LongArrayPacker.applyChange(in, words.words(), forward));
            }
            if (component instanceof StoredTexts texts) {
                return StoragePacker.applyChange(in, texts, forward);
            }
            if (component instanceof Scripts scripts) {
                return ScriptsPacker.applyChange(in, scripts, forward);
            }
            return (Record) type.description()
                    .toJava(ValueBytes.applyDifference(in, type.toValue(component), forward), null, References.NONE);
        }
        primitives.read(component, before);
        for (int mask = in.nextCount(); mask != 0; mask &= mask - 1) {
            before[Integer.numberOfTrailingZeros(mask)] ^= in.nextLong();
        }
        return primitives.make(before);
    }

    Record initial() {
        return type.initial();
    }

    /** Returns what the mere presence of this component adds to an entity's hash. */
    long hashOfPresence(long entityHash) {
        return Hashes.of(entityHash, presence);
    }

    /** Returns what the component's fields add to an entity's hash. */
    long hash(long entityHash, Record component) {
        long sum = 0;
        if (component instanceof Scripts scripts) {
            sum = ScriptsPacker.hash(entityHash + presence, scripts);
        } else if (component instanceof LongArrayComponent words) {
            sum = LongArrayPacker.hash(entityHash + presence, words.words());
        } else if (component instanceof StoredTexts texts) {
            sum = StoragePacker.hash(entityHash + presence, texts);
        } else if (primitives != null) {
            primitives.read(component, after);
            for (int i = 0; i < salts.length; i++) {
                sum += hashField(entityHash, i, after[i]);
            }
        } else {
            for (int i = 0; i < salts.length; i++) {
                Object member = member(component, i);
                if (!member.equals(member(type.initial(), i))) {
                    sum += hashField(entityHash, i, valueOf(i, member));
                }
            }
        }
        return sum;
    }

    /** Only the members that differ are turned into values. */
    private long putMembers(PackedBytes out, long entityHash, Record from, Record to) {
        long change = 0;
        ValueBytes.beginMembers(out);
        for (int i = 0; i < salts.length; i++) {
            Object oldMember = member(from, i);
            Object newMember = member(to, i);
            if (oldMember != newMember && !oldMember.equals(newMember)) {
                Value old = valueOf(i, oldMember);
                Value next = valueOf(i, newMember);
                ValueBytes.putMember(out, i, old, next);
                change += hashField(entityHash, i, next) - hashField(entityHash, i, old);
            }
        }
        ValueBytes.endMembers(out);
        return change;
    }

    private Value valueOf(int index, Object member) {
        return type.description().fields().get(index).type().toValue(member, References.NONE);
    }

    private Object member(Record component, int index) {
        try {
            return members.get(index).get(component);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't read " + members.get(index), impossible);
        }
    }

    /**
     * Sibling order numbers are not hashed, because they depend on how a scene was edited and a save doesn't keep them.
     */
    private long hashField(long entityHash, int index, Value value) {
        boolean counts = !value.equals(type.defaults().value(index))
                && !(type == Components.TREE_POSITION
                        && type.defaults().name(index).equals("order"));
        return counts ? Hashes.of(entityHash + salts[index], bitsOf(index, value)) : 0;
    }

    /** A field hashes alike on both paths, so a record may gain a field that moves it from one to the other. */
    private long bitsOf(int index, Value value) {
        ValueType field = type.description().fields().get(index).type();
        if (field instanceof NumberType number) {
            return number.isWhole()
                    ? (Long) NumberType.LONG.toJava(value, null, References.NONE)
                    : Double.doubleToLongBits(NumberType.of(value));
        }
        if (value instanceof Value.Bool bool) {
            return bool.value() ? 1 : 0;
        }
        return field instanceof EnumType ? Hashes.of(TextType.of(value)) : ValueHashes.of(field, value);
    }

    private long hashField(long entityHash, int index, long bits) {
        if (bits == defaults[index]) {
            return 0;
        }
        return Hashes.of(
                entityHash + salts[index],
                enumNameHashes[index].length == 0 ? bits : enumNameHashes[index][(int) bits]);
    }
}
