package dev.fermata.runtime.engine;

import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.ComponentType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a game has in its storage.
 *
 * @param buckets the texts, spread by the hashes of their keys, so that a change copies and compares only a few
 * @param size the number of keys
 * @param characters the length of all keys and texts together
 */
public record StoredTexts(List<Fields> buckets, int size, int characters) {
    private static final int BUCKETS = 128;

    public static final StoredTexts EMPTY = new StoredTexts(Collections.nCopies(BUCKETS, Fields.EMPTY), 0, 0);

    public static final ComponentType<StoredTexts> TYPE = ComponentType.state("storage", StoredTexts.class, EMPTY);

    /** A key whose text differs between two states. A null text means that the key is absent. */
    public record Difference(
            String key, @Nullable String before, @Nullable String after) {}

    public StoredTexts {
        buckets = List.copyOf(buckets);
    }

    /** Reads an object of texts, and throws a {@link BadValue} if it is none or is over a limit. */
    public static StoredTexts of(Value value) {
        Fields texts = AnyType.fieldsOf(value);
        StoredTexts all = EMPTY;
        for (int i = 0; i < texts.size(); i++) {
            Value text = texts.value(i);
            all = all.with(texts.name(i), BadValue.under(texts.name(i), () -> TextType.of(text)));
        }
        return all.checked();
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(textIn(buckets.get(bucketOf(key)), key));
    }

    /** A copy with the key's text set, or without the key if the text is null. */
    public StoredTexts with(String key, @Nullable String text) {
        Limits.require(
                text == null ? 0 : key.length(), Limits.STORAGE_KEY_LENGTH, "characters in a key of the storage");
        int index = bucketOf(key);
        String old = textIn(buckets.get(index), key);
        if (Objects.equals(old, text)) {
            return this;
        }
        List<Fields> changed = new ArrayList<>(buckets);
        changed.set(index, buckets.get(index).with(key, text == null ? null : Value.of(text)));
        return new StoredTexts(
                changed,
                size + (old == null ? 1 : 0) - (text == null ? 1 : 0),
                characters + length(key, text) - length(key, old));
    }

    /** Returns this, or throws a {@link BadValue} if it holds more than a game may store. */
    public StoredTexts checked() {
        Limits.require(size, Limits.STORAGE_KEYS, "keys in the storage");
        Limits.require(characters, Limits.STORAGE_CHARACTERS, "characters in the storage");
        return this;
    }

    /** All texts, sorted by key. */
    public Fields toFields() {
        Map<String, Value> all = new TreeMap<>();
        buckets.forEach(bucket -> bucket.forEach(all::put));
        return Fields.of(all);
    }

    /** The keys that have another text in the later state. Buckets that both states share are skipped. */
    public List<Difference> differencesTo(StoredTexts later) {
        List<Difference> differences = new ArrayList<>();
        for (int i = 0; i < BUCKETS; i++) {
            Fields before = buckets.get(i);
            Fields after = later.buckets.get(i);
            if (before != after) {
                before.forEach((key, text) -> {
                    if (!TextType.of(text).equals(textIn(after, key))) {
                        differences.add(new Difference(key, TextType.of(text), textIn(after, key)));
                    }
                });
                after.forEach((key, text) -> {
                    if (before.get(key) == null) {
                        differences.add(new Difference(key, null, TextType.of(text)));
                    }
                });
            }
        }
        return differences;
    }

    private static int bucketOf(String key) {
        return Math.floorMod(key.hashCode(), BUCKETS);
    }

    private static @Nullable String textIn(Fields bucket, String key) {
        Value text = bucket.get(key);
        return text == null ? null : TextType.of(text);
    }

    private static int length(String key, @Nullable String text) {
        return text == null ? 0 : key.length() + text.length();
    }
}
