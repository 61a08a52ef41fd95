package dev.fermata.runtime.interchange.convert;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.EntityView;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** Lists what a conversion has no equivalent for: one line for each cause, at the first place where it occurs. */
public final class ConversionReport {
    /** Finding a line number parses the file again, so entries after this many name only the file. */
    private static final int MAX_LOCATED = 100;

    private final Path file;
    private final Map<String, Message> first = new LinkedHashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();

    /** Other files are named relative to this one's folder. */
    public ConversionReport(Path file) {
        this.file = file;
    }

    public void add(MapNode where, String text) {
        add(text, () -> Message.info(text).at(where.file(), first.size() < MAX_LOCATED ? where.line() : 0));
    }

    /** Adds an entry about an entity of an exported scene. */
    public void add(EntityView entity, String text) {
        add(text, () -> Message.info(entity.label() + ": " + text));
    }

    /** Adds an entry that has its own place. */
    public void add(Message message) {
        add(message.text(), () -> message);
    }

    public void add(String text) {
        add(text, () -> Message.info(text));
    }

    /**
     * Lists every field that the converter doesn't know, so that nothing from a newer format is dropped silently.
     *
     * @param owner as in "a layer's"
     */
    public void reportUnknownKeys(MapNode node, String owner, Set<String> known) {
        node.fields().forEach((name, value) -> {
            if (!known.contains(name) && value != Value.NONE && !value.equals(Value.Items.EMPTY)) {
                add(node, owner + " \"" + name + "\" is left out");
            }
        });
    }

    /** Lists a setting as left out, unless it has its default value. */
    public void reportNonDefault(MapNode node, String owner, String name, String defaultValue) {
        if (!node.text(name, defaultValue).equals(defaultValue)) {
            add(node, owner + " " + name + " \"" + node.text(name) + "\" is left out");
        }
    }

    public List<String> lines() {
        Path folder = Objects.requireNonNullElse(file.getParent(), file);
        return first.entrySet().stream()
                .map(entry -> {
                    int count = counts.getOrDefault(entry.getKey(), 1);
                    // A name in a map may hold line breaks and escape codes.
                    return entry.getValue().show(folder).replaceAll("\\p{Cntrl}", " ")
                            + (count > 1 ? " (and " + (count - 1) + " more)" : "");
                })
                .toList();
    }

    private void add(String text, Supplier<Message> located) {
        if (counts.merge(text, 1, Integer::sum) == 1) {
            first.put(text, located.get());
        }
    }
}
