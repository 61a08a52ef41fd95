package dev.fermata.runtime.history;

import dev.fermata.runtime.engine.Dice;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;

/** 64-bit hashes that are the same in every process. */
final class Hashes {
    private Hashes() {}

    static long of(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
        }
        return Dice.mix(hash + 1);
    }

    /** Order counts. */
    static long of(long first, long second) {
        return Dice.mix(first + 0x9e3779b97f4a7c15L * Dice.mix(second + 1));
    }

    static long of(Value value) {
        if (value instanceof Value.Num number) {
            return of(1, Double.doubleToLongBits(number.value()));
        }
        if (value instanceof Fields fields) {
            long sum = 0;
            for (int i = 0; i < fields.size(); i++) {
                sum += of(of(fields.name(i)), of(fields.value(i)));
            }
            return of(2, sum);
        }
        if (value instanceof Value.Items list) {
            long hash = 3;
            for (Value item : list.items()) {
                hash = of(hash, of(item));
            }
            return hash;
        }
        return value instanceof Value.Str text ? of(4, of(text.value())) : of(5, of(JsonWriter.line(value)));
    }
}
