package dev.fermata.runtime.document;

import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The messages of one check of a scene: one for each cause, at the first place that has it. */
final class PlacedMessages {
    /** Finding a message's line takes a pass over the file, so messages beyond this many name only their entity. */
    private static final int MAX_PLACED = 100;

    private final ParsedScene scene;
    private final Map<String, Message> byCause = new LinkedHashMap<>();

    PlacedMessages(ParsedScene scene) {
        this.scene = scene;
    }

    List<Message> all() {
        return List.copyOf(byCause.values());
    }

    /** Asks for the problem of each component of a type, and places it at this field. */
    <T extends Record> void each(
            Message.Level level, ComponentType<T> type, String field, Function<T, Optional<String>> problem) {
        for (EntityNode node : scene.editable().world().with(type)) {
            problem.apply(node.getOrInitial(type))
                    .ifPresent(text -> add(level, node, type.key() + "." + field, List.of(type.key(), field), text));
        }
    }

    void add(Message.Level level, EntityNode node, String what, List<String> path, String text) {
        addOnce(what + text, level, node, what, path, () -> text);
    }

    /** Makes the text only if the cause is new. */
    void addOnce(
            String cause, Message.Level level, EntityNode node, String what, List<String> path, Supplier<String> text) {
        byCause.computeIfAbsent(cause, unused -> {
            Message message = Message.of(level, node.label() + "." + what + ": " + text.get())
                    .at(scene.file(), 0);
            return byCause.size() < MAX_PLACED
                    ? scene.source().locate(message, node.id(), path)
                    : message.about(node.id());
        });
    }
}
