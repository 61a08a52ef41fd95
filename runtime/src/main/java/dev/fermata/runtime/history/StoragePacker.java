package dev.fermata.runtime.history;

import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Packs and hashes only those texts of the storage that have changed. Its hash is a sum over its keys. */
final class StoragePacker {
    private StoragePacker() {}

    /** Packs the change, and returns the change in the hash. */
    static long putChange(PackedBytes out, long salt, StoredTexts from, StoredTexts to) {
        List<StoredTexts.Difference> differences = from.differencesTo(to);
        out.putCount(differences.size());
        for (StoredTexts.Difference each : differences) {
            out.putText(each.key());
            putText(out, each.before());
            putText(out, each.after());
        }
        return changeInHash(salt, differences);
    }

    static StoredTexts applyChange(PackedBytes in, StoredTexts texts, boolean forward) {
        StoredTexts result = texts;
        for (int left = in.nextCount(); left > 0; left--) {
            String key = in.nextText();
            String before = nextText(in);
            String after = nextText(in);
            result = result.with(key, forward ? after : before);
        }
        return result;
    }

    static long hash(long salt, StoredTexts texts) {
        return changeInHash(salt, StoredTexts.EMPTY.differencesTo(texts));
    }

    private static long changeInHash(long salt, List<StoredTexts.Difference> differences) {
        return differences.stream()
                .mapToLong(each -> hash(salt, each.key(), each.after()) - hash(salt, each.key(), each.before()))
                .sum();
    }

    private static long hash(long salt, String key, @Nullable String text) {
        return text == null ? 0 : Hashes.of(salt + Hashes.of(key), Hashes.of(text));
    }

    private static void putText(PackedBytes out, @Nullable String text) {
        ValueBytes.put(out, text == null ? Value.NONE : Value.of(text));
    }

    private static @Nullable String nextText(PackedBytes in) {
        return ValueBytes.next(in) instanceof Value.Str text ? text.value() : null;
    }
}
