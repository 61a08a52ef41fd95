package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the frames that led to the playhead, without touching the world. */
record RecentChanges(RingRecorder recorder) {
    List<List<EntityData>> lookBack(List<EntityNode> entities, int mostFrames, long mostBytes) {
        int[] numbers = entities.stream()
                .mapToInt(node -> recorder.packer.numbers().of(node).number)
                .toArray();
        EntityData[] states = entities.stream().map(EntityNode::data).toArray(EntityData[]::new);
        List<List<EntityData>> past = new ArrayList<>();
        for (long frame = recorder.playhead();
                frame > recorder.ring().first()
                        && past.size() < mostFrames
                        && recorder.ring().distance(frame, recorder.playhead()) <= mostBytes;
                frame--) {
            recorder.packer.visit(recorder.frameWithEdits(frame).changes(), false, (entity, type, writer, change) -> {
                for (int i = 0; i < numbers.length; i++) {
                    if (numbers[i] == entity) {
                        states[i] = states[i].with(type, change.apply(states[i].get(type)));
                    }
                }
            });
            past.add(List.of(states));
        }
        return past;
    }

    List<EntityChange> changesAtPlayhead() {
        List<EntityChange> changes = new ArrayList<>();
        Map<Integer, Integer> earliest = new HashMap<>();
        recorder.packer.visit(
                recorder.frameWithEdits(recorder.playhead()).changes(), false, (entity, type, number, change) -> {
                    Writer writer = recorder.packer.writers().get(number);
                    EntityChange later = earliest.containsKey(entity) ? changes.get(earliest.get(entity)) : null;
                    String id = recorder.packer.numbers().id(entity);
                    EntityData after = later != null
                            ? later.before()
                            : Optional.ofNullable(recorder.world.find(id))
                                    .map(EntityNode::data)
                                    .orElse(EntityData.bare(id));
                    EntityData before = after.with(type, change.apply(after.get(type)));
                    if (later != null && later.writer().equals(writer)) {
                        changes.set(
                                requireNonNull(earliest.get(entity)), new EntityChange(writer, before, later.after()));
                    } else {
                        earliest.put(entity, changes.size());
                        changes.add(new EntityChange(writer, before, after));
                    }
                });
        Collections.reverse(changes);
        return changes;
    }
}
