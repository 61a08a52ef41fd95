package dev.fermata.runtime.world;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.heap.HeapDiff;
import dev.fermata.runtime.world.heap.Roots;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The change of the value at one address. A null value means that the thing is absent. */
public record Change(
        Address address, @Nullable Value before, @Nullable Value after) {
    /**
     * Lists the differences between two states of one entity. A part that both states have is compared by field or
     * cell.
     */
    public static List<Change> between(EntityData from, EntityData to) {
        List<Change> changes = new ArrayList<>();
        Stream.concat(parts(from), parts(to)).distinct().forEach(key -> {
            Address.OfPart part = new Address.OfPart(to.id(), key);
            Value before = part.read(from);
            Value after = part.read(to);
            if (before == null || after == null) {
                changes.add(new Change(part, before, after));
            } else if (!before.equals(after)) {
                Stream.concat(fields(part, from), fields(part, to))
                        .distinct()
                        .map(part::field)
                        .map(field -> new Change(field, field.read(from), field.read(to)))
                        .filter(Change::hasEffect)
                        .forEach(change -> change.addTo(changes));
            }
        });
        return changes;
    }

    public boolean hasEffect() {
        return !Objects.equals(before, after);
    }

    private void addTo(List<Change> changes) {
        if (before instanceof Cells from && after instanceof Cells to) {
            from.differences(
                    to,
                    (column, row, codeXor) -> changes.add(new Change(
                            new Address.OfCell(address.entity(), new Cell(column, row)),
                            Address.OfCell.valueOf(from.get(column, row)),
                            Address.OfCell.valueOf(to.get(column, row)))));
        } else {
            changes.add(this);
        }
    }

    private static Stream<String> parts(EntityData entity) {
        return Stream.concat(
                entity.types().stream()
                        .filter(type -> type != Components.SCRIPTS && !type.isAnnotation())
                        .map(ComponentType::key),
                entity.scripts().entries().stream().map(ScriptEntry::key));
    }

    private static Stream<String> fields(Address.OfPart part, EntityData entity) {
        return part.component()
                .map(type -> type.defaults().names().stream())
                .orElseGet(() -> Stream.concat(
                        Stream.of(Address.OfField.SCRIPT_PAUSE_MODE),
                        entity.scripts().find(part.part()).orElseThrow().fields().names().stream()));
    }

    /** A difference between two states of scripts' objects. */
    public static Change of(HeapDiff.Entry entry) {
        String root = entry.route().root();
        Address.OfPart owner = Roots.scriptOf(root)
                .map(script -> new Address.OfPart(script.entity(), script.key()))
                .orElse(new Address.OfPart(World.ROOT, root));
        return new Change(owner.member(entry.route().steps()), entry.before(), entry.after());
    }

    /** The old value on one line, for a message. */
    public String describeBefore() {
        return describe(before);
    }

    public String describeAfter() {
        return describe(after);
    }

    private String describe(@Nullable Value value) {
        if (address instanceof Address.OfField) {
            return value == null ? "its default" : JsonWriter.line(value);
        }
        return value == null ? "missing" : "there";
    }
}
