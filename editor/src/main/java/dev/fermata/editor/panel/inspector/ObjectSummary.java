package dev.fermata.editor.panel.inspector;

import dev.fermata.api.GameTimer;
import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.engine.TimerSystem;
import dev.fermata.runtime.motion.TweenHandle;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.HeapValues;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Describes a value among scripts' objects in a few words. */
final class ObjectSummary {
    /** A tooltip has room for more than a line does, but not for a whole file. */
    private static final int LONGEST_TEXT = 400;

    /** Enough of an object's plain values to tell it from its neighbours. */
    private static final int MOST_VALUES = 3;

    private ObjectSummary() {}

    static String of(HeapNode node, World world) {
        String text = describe(node, world);
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
    }

    private static String describe(HeapNode node, World world) {
        if (node.size().isPresent()) {
            int size = node.size().getAsInt();
            return node.object().isEmpty()
                    ? size + " waiting"
                    : node.isMap() ? Texts.count(size, "entry", "entries") : Texts.count(size, "item", "items");
        }
        if (node.value() instanceof HeapValue.Unrewindable) {
            return node.className() + " (not rewound)";
        }
        if (node.value() instanceof HeapValue.Handle handle) {
            return describe(handle, world).orElseGet(node::className);
        }
        boolean isText = node.object()
                .filter(object -> object.type().contents() == ObjectType.Contents.TEXT)
                .isPresent();
        if (!(node.value() instanceof ObjectId) || isText) {
            return JsonWriter.plain(HeapValues.preview(node));
        }
        String values = node.namedMembers()
                .map(HeapNode.Member::node)
                .filter(member ->
                        member.place() != null && member.value() != null && !(member.value() instanceof ObjectId))
                .limit(MOST_VALUES)
                .map(member -> describe(member, world))
                .collect(Collectors.joining(", "));
        return values.isEmpty() ? node.className() : node.className() + ": " + values;
    }

    private static Optional<String> describe(HeapValue.Handle handle, World world) {
        if (handle.kind().equals(HeapValue.Handle.TIMER)) {
            GameTimer timer = new TimerSystem(world).resolve(handle);
            return Optional.of(timer.done() ? "done" : String.format(Locale.ROOT, "%.2f s left", timer.remaining()));
        }
        if (handle.kind().equals(TweenHandle.KIND)) {
            return Optional.of(TweenHandle.resolve(world, handle).done() ? "done" : "running");
        }
        return Optional.of(handle)
                .filter(each -> each.kind().equals(HeapValue.Handle.ENTITY))
                .map(each -> world.find(each.entity()))
                .map(EntityNode::label);
    }
}
