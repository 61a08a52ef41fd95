package dev.fermata.editor.panel.inspector;

import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.script.ObjectLocation;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.HeapView;
import dev.fermata.runtime.world.heap.ObjectType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Some of the scripts' objects as a tree. Only the rows that are unfolded are read, so cycles and huge lists cost nothing. */
final class ObjectTreeModel {
    /** A container with more items than this shows them in ranges, and no more ranges than this either. */
    static final int PAGE = 100;

    /** A location in this frame, with its node in the frame before. */
    private record Entry(String label, ObjectLocation at, Optional<HeapNode> before) {}

    private final InspectedEntities inspected;
    private final Set<ObjectRow.Key> unfolded;
    private final BiFunction<ObjectTreeModel, Baseline, Stream<Entry>> top;

    private ObjectTreeModel(
            InspectedEntities inspected,
            Set<ObjectRow.Key> unfolded,
            BiFunction<ObjectTreeModel, Baseline, Stream<Entry>> top) {
        this.inspected = inspected;
        this.unfolded = unfolded;
        this.top = top;
    }

    /** A script's fields except those that are shown elsewhere, its waiting routines, and its class's static fields. */
    static ObjectTreeModel ofScript(
            InspectedEntities inspected, Set<ObjectRow.Key> unfolded, String part, Set<String> shownElsewhere) {
        Address.OfPart script = new Address.OfPart(inspected.first().id(), part);
        return new ObjectTreeModel(
                inspected,
                unfolded,
                (tree, baseline) -> tree.entry("", script, List.of(), baseline).stream()
                        .flatMap(root -> Stream.concat(
                                tree.members(root, HeapNode::namedMembers)
                                        .filter(entry -> !shownElsewhere.contains(entry.label())),
                                root.at().node().object().stream()
                                        .flatMap(object ->
                                                tree
                                                        .statics(
                                                                "static",
                                                                object.type().name(),
                                                                baseline)
                                                        .stream()))));
    }

    /** One row for a script's field, while it has contents that the field's own editor doesn't list: a map, or a long list. */
    static ObjectTreeModel ofContents(
            InspectedEntities inspected, Set<ObjectRow.Key> unfolded, String part, String field) {
        Address.OfPart script = new Address.OfPart(inspected.first().id(), part);
        return new ObjectTreeModel(
                inspected,
                unfolded,
                (tree, baseline) -> tree
                        .entry("contents", script, List.of(field), baseline)
                        .filter(entry -> entry.at().node().size().orElse(0)
                                > (entry.at().node().isMap() ? 0 : ListEditor.MOST_SHOWN))
                        .stream());
    }

    /** A row for each of the project's classes that has been initialised and has static fields. */
    static ObjectTreeModel ofStatics(InspectedEntities inspected, Set<ObjectRow.Key> unfolded) {
        return new ObjectTreeModel(
                inspected,
                unfolded,
                (tree, baseline) -> inspected.editable().world().heap().classesWithStatics().stream()
                        .sorted()
                        .flatMap(name -> tree.statics(HeapNode.simpleName(name), name, baseline).stream())
                        .sorted(Comparator.comparing(Entry::label)));
    }

    /** The rows that show now, from top to bottom. */
    List<ObjectRow> rows(Baseline baseline) {
        List<ObjectRow> rows = new ArrayList<>();
        addEntries(top.apply(this, baseline), 0, baseline, rows);
        return rows;
    }

    void toggleFold(ObjectRow.Key key) {
        if (!unfolded.remove(key)) {
            unfolded.add(key);
        }
    }

    ValueBinding binding(ObjectRow row) {
        return new ObjectBinding(inspected, row.key());
    }

    /** The row's path, as the console takes it. */
    ValuePath path(ObjectRow row) {
        return inspected.edits().world().scope().pathTo(row.at());
    }

    /** What stands beside a row's name where there is no editor. */
    String summary(ObjectRow row) {
        return row.key().range().isPresent()
                ? ""
                : ObjectSummary.of(row.at().node(), inspected.editable().world());
    }

    /** The line at which the row's routine waits. */
    Optional<SourceLine> line(ObjectRow row) {
        return row.waitSite().flatMap(inspected.schema().classes()::lineOf);
    }

    private void addEntries(Stream<Entry> entries, int depth, Baseline baseline, List<ObjectRow> rows) {
        Map<ObjectRow.Key, Integer> seen = new HashMap<>();
        for (Entry entry : entries.toList()) {
            HeapNode node = entry.at().node();
            int repeat = seen.merge(ObjectRow.Key.of(entry.at(), 0), 1, Integer::sum) - 1;
            if (node.isWaitLine()) {
                // The routine's own row shows it. It counts as a repeat, since a variable may be named "line" too.
                continue;
            }
            ObjectRow.Key key = ObjectRow.Key.of(entry.at(), repeat);
            int size = node.size().orElse(0);
            boolean folds =
                    repeat == 0 && (size > 0 || node.namedMembers().findAny().isPresent());
            boolean changed = baseline.previousObjects().isPresent()
                    && entry.before().filter(node::hasStateOf).isEmpty();
            rows.add(new ObjectRow(
                    key, depth, entry.label(), entry.at(), folds ? foldOf(key) : ObjectRow.Fold.NONE, changed));
            if (folds && unfolded.contains(key)) {
                addEntries(
                        members(entry, HeapNode::namedMembers)
                                .filter(member -> node.waitSite().isEmpty()
                                        || showsInRoutine(member.at().node())),
                        depth + 1,
                        baseline,
                        rows);
                addItems(entry, 0, size, depth + 1, baseline, rows);
            }
        }
    }

    private void addItems(Entry container, int start, int end, int depth, Baseline baseline, List<ObjectRow> rows) {
        if (end - start <= PAGE) {
            addEntries(members(container, node -> node.items(start, end)), depth, baseline, rows);
            return;
        }
        int span = PAGE;
        while ((long) span * PAGE < end - start) {
            span *= PAGE;
        }
        ObjectLocation at = container.at();
        for (int first = start; first < end; first += span) {
            // The key has the range at its full length, so that the last one stays unfolded while the container grows.
            ObjectRow.Key key =
                    new ObjectRow.Key(at.owner(), at.steps(), Optional.of(new ObjectRow.Range(first, first + span)), 0);
            int last = Math.min(first + span, end) - 1;
            rows.add(new ObjectRow(key, depth, first + "–" + last, at, foldOf(key), false));
            if (unfolded.contains(key)) {
                addItems(container, first, last + 1, depth + 1, baseline, rows);
            }
        }
    }

    /** A routine's own fields belong to the engine. Of those, only the timer that it waits for is of use. */
    private static boolean showsInRoutine(HeapNode member) {
        HeapNode.Place place = member.place();
        return place == null
                || place.slot().isEmpty()
                || member.value() instanceof HeapValue.Handle
                || place.object().type().contents() != ObjectType.Contents.STACK;
    }

    private ObjectRow.Fold foldOf(ObjectRow.Key key) {
        return unfolded.contains(key) ? ObjectRow.Fold.UNFOLDED : ObjectRow.Fold.FOLDED;
    }

    private Stream<Entry> members(Entry parent, Function<HeapNode, Stream<HeapNode.Member>> which) {
        Map<String, HeapNode> before = new HashMap<>();
        parent.before().stream().flatMap(which).forEach(member -> before.putIfAbsent(member.step(), member.node()));
        return which.apply(parent.at().node())
                .map(member -> new Entry(
                        member.step(),
                        parent.at().child(member, inspected.schema().classes()),
                        Optional.ofNullable(before.get(member.step()))));
    }

    private Optional<Entry> statics(String label, String className, Baseline baseline) {
        return entry(label, Address.OfPart.ofStatics(className), List.of(), baseline)
                .filter(entry -> entry.at().node().namedMembers().findAny().isPresent());
    }

    private Optional<Entry> entry(String label, Address.OfPart owner, List<String> steps, Baseline baseline) {
        return locate(inspected.editable().world().objects(), owner, steps)
                .map(at -> new Entry(
                        label,
                        at,
                        baseline.previousObjects()
                                .flatMap(view -> locate(view, owner, steps))
                                .map(ObjectLocation::node)));
    }

    private Optional<ObjectLocation> locate(HeapView view, Address.OfPart owner, List<String> steps) {
        return ObjectLocation.of(view, inspected.schema().classes(), owner, steps)
                .filter(at -> at.rest().isEmpty());
    }
}
