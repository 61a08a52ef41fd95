package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.SearchableMenu;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Turns the commands for fields and parts into the inspector's menus. */
record InspectorMenus(FieldCommands fieldCommands, PartCommands partCommands) {
    /** The context menu of one field. Several fields get a submenu each. */
    List<MenuItem> ofFields(List<InspectedField> fields) {
        return fields.size() == 1
                ? ofField(fields.get(0))
                : fields.stream()
                        .<MenuItem>map(field ->
                                new Menu(field.label(), null, ofField(field).toArray(MenuItem[]::new)))
                        .toList();
    }

    List<MenuItem> ofSection(SectionModel section) {
        return Widgets.items(partCommands.of(section));
    }

    SearchableMenu addComponent(InspectedEntities inspected, Actions actions) {
        MenuEntry newScript = new MenuEntry(
                SharedActions.NEW_SCRIPT.label(),
                () -> actions.get(SharedActions.NEW_SCRIPT).run());
        SearchableMenu menu = new SearchableMenu(
                "Add component",
                () -> Stream.concat(partCommands.additions(inspected).stream(), Stream.of(newScript))
                        .toList());
        menu.setAccessibleText("Add component");
        return Widgets.styled(menu, "add-component");
    }

    private List<MenuItem> ofField(InspectedField field) {
        String path = field.valuePath().toString();
        List<MenuItem> items = new ArrayList<>(Widgets.items(fieldCommands.of(field)));
        items.addAll(List.of(new SeparatorMenuItem(), Widgets.item("Copy " + path, () -> Widgets.copyText(path))));
        return items;
    }
}
