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

/** What a conversion found no equivalent for: one line for each cause, at the first place that has it. */
public final class ConversionReport {
    /** Finding a line goes through the file again, so the lines after this many name only the file. */
    private static final int MOST_PLACED = 100;

    private final Path file;
    private final Map<String, Message> first = new LinkedHashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();

    /** Other files are named relative to this one's folder. */
    public ConversionReport(Path file) {
        this.file = file;
    }

    public void add(Node where, String text) {
        add(text, () -> Message.info(text).at(where.file(), first.size() < MOST_PLACED ? where.line() : 0));
    }

    /** For a scene, whose entities are known by name. */
    public void add(EntityView entity, String text) {
        add(text, () -> Message.info(entity.label() + ": " + text));
    }

    public void add(String text) {
        add(text, () -> Message.info(text));
    }

    /**
     * Lists every field that the converter doesn't know, so that nothing from a later version of a format goes in
     * silence.
     *
     * @param owner as in "a layer's"
     */
    public void unknown(Node node, String owner, Set<String> known) {
        node.fields().forEach((name, value) -> {
            if (!known.contains(name) && value != Value.NONE && !value.equals(Value.Items.EMPTY)) {
                add(node, owner + " \"" + name + "\" is left out");
            }
        });
    }

    /** Lists a setting unless it has its usual value. */
    public void unusual(Node node, String owner, String name, String usual) {
        if (!node.text(name, usual).equals(usual)) {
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

    private void add(String text, Supplier<Message> placed) {
        if (counts.merge(text, 1, Integer::sum) == 1) {
            first.put(text, placed.get());
        }
    }
}
