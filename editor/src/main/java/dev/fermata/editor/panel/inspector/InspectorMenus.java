package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.SearchableMenu;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapValues;
import dev.fermata.runtime.world.heap.ObjectId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Turns the commands for fields and parts into the inspector's menus. */
record InspectorMenus(FieldCommands fieldCommands, PartCommands partCommands) {
    /** The context menu of one field. Several fields get a submenu each. */
    List<MenuItem> ofFields(List<InspectedField> fields) {
        return fields.size() == 1
                ? ofField(fields.get(0))
                : fields.stream()
                        .<MenuItem>map(field -> submenu(field.label(), ofField(field)))
                        .toList();
    }

    /** The button that opens a section's menu. */
    MenuButton more(String part, String title, Supplier<SectionModel> section) {
        MenuButton more =
                Widgets.styled(Widgets.menuButton("", () -> Widgets.items(partCommands.of(section.get()))), "icon");
        more.setId("more-" + part);
        more.setGraphic(new FontIcon(MaterialDesignD.DOTS_HORIZONTAL));
        Widgets.setTooltip(more, "More for " + title);
        return more;
    }

    SearchableMenu addComponent(Supplier<InspectedEntities> inspected, Actions actions) {
        MenuEntry newScript = new MenuEntry(
                SharedActions.NEW_SCRIPT.label(),
                () -> actions.get(SharedActions.NEW_SCRIPT).run());
        SearchableMenu menu = new SearchableMenu(
                "Add component",
                () -> Stream.concat(partCommands.additions(inspected.get()).stream(), Stream.of(newScript))
                        .toList());
        menu.setAccessibleText("Add component");
        return Widgets.styled(menu, "add-component");
    }

    /** The context menu of a value among scripts' objects. A container's size and an object's class get a submenu. */
    List<MenuItem> ofObject(ValuePath path, HeapNode node) {
        List<MenuItem> items = ofValue(path, HeapValues.preview(node));
        if (node.size().isPresent()) {
            items.add(
                    0,
                    submenu(
                            "Size",
                            ofValue(path.then("size"), Value.of(node.size().getAsInt()))));
        } else if (node.value() instanceof ObjectId) {
            items.add(0, submenu("Class", ofValue(path.then("class"), Value.of(node.className()))));
        }
        return items;
    }

    private List<MenuItem> ofValue(ValuePath path, Value value) {
        return withCopy(fieldCommands.of(path, value), path.toString());
    }

    private static Menu submenu(String title, List<MenuItem> items) {
        return new Menu(title, null, items.toArray(MenuItem[]::new));
    }

    void open(SourceLine line) {
        partCommands.scripts().open(line.file(), line.line());
    }

    private List<MenuItem> ofField(InspectedField field) {
        return withCopy(fieldCommands.of(field), field.valuePath().toString());
    }

    private static List<MenuItem> withCopy(List<MenuEntry> commands, String path) {
        List<MenuItem> items = new ArrayList<>(Widgets.items(commands));
        items.addAll(List.of(new SeparatorMenuItem(), Widgets.item("Copy " + path, () -> Widgets.copyText(path))));
        return items;
    }
}
