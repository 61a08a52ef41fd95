package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.workbench.Workbench;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;

/** What a right click on a field offers: the debugger's questions about it. */
record FieldMenu(Session session, List<InspectedField> fields) {
    /** A row's label stands for several fields, which then get a submenu each. */
    void show(Node owner, ContextMenuEvent request) {
        List<MenuItem> items = fields.size() == 1
                ? itemsFor(fields.get(0))
                : fields.stream()
                        .<MenuItem>map(field ->
                                new Menu(field.label(), null, itemsFor(field).toArray(MenuItem[]::new)))
                        .toList();
        Widgets.popUp(items, owner, request);
    }

    private List<MenuItem> itemsFor(InspectedField field) {
        Workbench bench = session.bench();
        ValuePath path = field.valuePath();
        Value value = field.values().stream().findFirst().orElse(Value.NONE);
        boolean plotted = bench.plots().contains(path);
        return List.of(
                item("Who changed this?", session.play().isPresent(), () -> {
                    session.consoleWanted().emit();
                    session.play().ifPresent(play -> play.queries().tellWhy(path));
                }),
                item(
                        "Find when this is…",
                        session.play().isPresent() && !(value instanceof Fields || value instanceof Value.Items),
                        () -> session.searchWanted().emit(path + " == " + LineHit.show(value))),
                item(
                        plotted ? "Remove its curve" : "Plot on the timeline",
                        value instanceof Value.Num || value instanceof Value.Bool,
                        () -> {
                            if (!bench.plots().remove(path)) {
                                bench.plots().add(path);
                            }
                        }),
                item("Pause when this changes", true, () -> {
                    bench.pausepoints().add(new Pausepoint.OnChange(path));
                    bench.messages().emit(Message.info("it will pause when " + path + " changes"));
                }),
                new SeparatorMenuItem(),
                item("Copy " + path, true, () -> Widgets.copyText(path.toString())));
    }

    private MenuItem item(String text, boolean enabled, Runnable action) {
        MenuItem item = Widgets.item(text, () -> session.attempt(action));
        item.setDisable(!enabled);
        return item;
    }
}
