package dev.fermata.editor.panel.script;

import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;

/** Shows what the pausepoints of a frame saw: for each hit its locals, its script's fields and its call stack. */
final class HitTree extends TreeView<HitTree.Row> {
    /** A line of the tree, with the hit and the place that it leads to. */
    record Row(String text, LineHit hit, SourceLine place) {
        @Override
        public String toString() {
            return text;
        }
    }

    private List<LineHit> shown = List.of();

    HitTree(Consumer<Row> chosen) {
        setId("hits");
        setShowRoot(false);
        setRoot(new TreeItem<>());

        getSelectionModel()
                .selectedItemProperty()
                .subscribe((was, item) ->
                        Optional.ofNullable(item).map(TreeItem::getValue).ifPresent(chosen));
    }

    /** Showing the same list again leaves the tree as the user has unfolded it. */
    void show(List<LineHit> hits) {
        if (hits == shown) {
            return;
        }
        shown = hits;
        getSelectionModel().clearSelection();
        getRoot()
                .getChildren()
                .setAll(hits.stream()
                        .map(hit -> describe(hit, hits.size() == 1))
                        .toList());
        getRoot().getChildren().stream().findFirst().ifPresent(first -> first.setExpanded(true));
        scrollTo(0);
    }

    private static TreeItem<Row> describe(LineHit hit, boolean alone) {
        TreeItem<Row> top = item(
                hit.entityName() + ", " + hit.point().place() + ", frame " + hit.frame(),
                hit,
                members(hit.locals(), hit));
        TreeItem<Row> fields = item("Fields", hit, members(hit.fields(), hit));
        TreeItem<Row> stack = item(
                "Call stack",
                hit,
                hit.stack().stream()
                        .map(call -> new TreeItem<>(new Row(call.method() + "  " + call.place(), hit, call.place())))
                        .toList());
        for (TreeItem<Row> group : List.of(stack, fields)) {
            group.setExpanded(alone);
            if (!group.isLeaf()) {
                top.getChildren().add(group);
            }
        }
        return top;
    }

    private static List<TreeItem<Row>> members(Value value, LineHit hit) {
        if (value instanceof Fields fields) {
            return IntStream.range(0, fields.size())
                    .mapToObj(i -> member(fields.name(i), fields.value(i), hit))
                    .toList();
        }
        return value instanceof Value.Items list
                ? IntStream.range(0, list.items().size())
                        .mapToObj(i -> member(String.valueOf(i), list.items().get(i), hit))
                        .toList()
                : List.of();
    }

    private static TreeItem<Row> member(String name, Value value, LineHit hit) {
        return item(name + " = " + LineHit.show(value), hit, members(value, hit));
    }

    private static TreeItem<Row> item(String text, LineHit hit, List<TreeItem<Row>> children) {
        TreeItem<Row> item = new TreeItem<>(new Row(text, hit, hit.point().place()));
        item.getChildren().addAll(children);
        return item;
    }
}
