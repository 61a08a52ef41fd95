package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.session.Session;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.report.Message;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** What a right click on a field offers. */
record FieldMenu(Inspected inspected, List<Field> fields) {
    void show(Node owner, double screenX, double screenY) {
        Session session = inspected.session();
        ContextMenu menu = new ContextMenu();
        for (Field field : fields) {
            ValuePath path = field.valuePath();
            String it = fields.size() == 1 ? "this" : field.slot().name();
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems()
                    .addAll(
                            Widgets.item("Pause when " + it + " changes", () -> {
                                session.bench().pausepoints().add(new Pausepoint.OnChange(path));
                                session.bench()
                                        .messages()
                                        .emit(Message.info("it will pause when " + path + " changes"));
                            }),
                            Widgets.item(
                                    "Copy " + path,
                                    () -> Clipboard.getSystemClipboard()
                                            .setContent(Map.of(DataFormat.PLAIN_TEXT, path.toString()))));
        }
        menu.show(owner.getScene().getWindow(), screenX, screenY);
    }
}
