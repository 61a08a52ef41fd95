package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ValueType;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Shows an {@link ObjectRow}: its name, which unfolds it, and an editor, a link to a routine's line, or a summary. */
final class ObjectLine extends HBox {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");

    // In pixels. Names end where the editors of the other rows begin, until the indentation would crowd them.
    private static final double INDENT = 10;
    private static final double NAME_COLUMN = 110;
    private static final double NARROWEST_NAME = 64;
    private static final double CHEVRON_WIDTH = 16;
    private static final int DEEPEST_INDENT = 9;

    private final FontIcon chevron = new FontIcon(MaterialDesignC.CHEVRON_RIGHT);
    private final ObjectTreeModel model;
    private final Labeled name;
    private final Region value;
    private final @Nullable ValueEditor editor;
    private ObjectRow row;

    ObjectLine(ObjectRow row, ObjectTreeModel model, ValueEditors editors, InspectorMenus menus, Runnable toggleFold) {
        this.row = row;
        this.model = model;
        editor = row.editedType()
                .map(type -> editors.inOneLine(type, model.binding(row)))
                .orElse(null);
        name = row.fold() == ObjectRow.Fold.NONE ? Widgets.label("") : foldButton(toggleFold);
        if (editor != null) {
            value = editor.node();
            if (name instanceof Label label) {
                editor.scrubBy(label);
            }
        } else if (row.waitSite().isPresent()) {
            value = Widgets.styled(
                    Widgets.link(
                            "", "Open this line", () -> model.line(this.row).ifPresent(menus::open)),
                    "wait-line");
        } else {
            value = Widgets.label("", "read-only");
        }
        String id = row.key().owner().part().replace(' ', '-')
                + String.join(
                        "", row.key().steps().stream().map(step -> "-" + step).toList());
        name.setId("name-" + id
                + row.key()
                        .range()
                        .map(range -> "-" + range.start() + "-" + range.end())
                        .orElse(""));
        value.setId((row.hasPath() ? "field-" : "summary-") + id);
        value.setAccessibleText(row.label());
        layOut();
        addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            event.consume();
            if (this.row.hasPath()) {
                Widgets.popUp(menus.ofObject(model.path(this.row), this.row.at().node()), this, event);
            }
        });
    }

    /** Whether these controls can show the row. */
    boolean fits(ObjectRow other) {
        return row.depth() == other.depth()
                && (row.fold() == ObjectRow.Fold.NONE) == (other.fold() == ObjectRow.Fold.NONE)
                && row.waitSite().isPresent() == other.waitSite().isPresent()
                && row.editedType()
                        .map(ObjectLine::kindOf)
                        .equals(other.editedType().map(ObjectLine::kindOf));
    }

    void show(ObjectRow next) {
        boolean renamed = name.getText().isEmpty() || !next.label().equals(row.label());
        row = next;
        if (renamed) {
            showName();
        }
        chevron.setRotate(row.fold() == ObjectRow.Fold.UNFOLDED ? 90 : 0);
        if (editor != null) {
            editor.show(List.of(row.at().value()));
        } else if (value instanceof Button link) {
            link.setText(
                    row.waitSite().map(site -> site.file() + ":" + site.line()).orElse(""));
        } else if (value instanceof Label summary && value.getParent() != null) {
            setText(summary, model.summary(row));
        }
        value.pseudoClassStateChanged(CHANGED, row.changed());
    }

    private Button foldButton(Runnable toggleFold) {
        Button button = Widgets.link("", "", toggleFold);
        button.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == (row.fold() == ObjectRow.Fold.FOLDED ? KeyCode.RIGHT : KeyCode.LEFT)) {
                toggleFold.run();
                event.consume();
            }
        });
        return button;
    }

    private void showName() {
        setText(name, row.label());
        if (name.getPrefWidth() > 0) {
            name.setText(NameWrap.wrap(row.label(), this::fitsNameColumn));
        }
    }

    private boolean fitsNameColumn(String line) {
        Text measured = new Text(line);
        measured.setFont(name.getFont());
        return measured.getLayoutBounds().getWidth() <= name.getPrefWidth() - CHEVRON_WIDTH;
    }

    private void layOut() {
        double indent = Math.min(row.depth(), DEEPEST_INDENT) * INDENT;
        setPadding(new Insets(0, 0, 0, indent));
        chevron.setVisible(row.fold() != ObjectRow.Fold.NONE);
        Widgets.styled(name, "object-name").setGraphic(chevron);
        if (row.key().range().isPresent() || row.key().steps().isEmpty()) {
            getChildren().add(Widgets.growing(name));
        } else {
            double width = Math.max(NAME_COLUMN - indent, NARROWEST_NAME);
            name.setMinWidth(width);
            name.setPrefWidth(width);
            name.fontProperty().subscribe(this::showName);
            value.setMinWidth(0);
            value.setPrefWidth(0);
            getChildren().addAll(name, Widgets.growing(value));
        }
        getStyleClass().add("object-line");
    }

    /** The tooltip has all of a text that is cut short. */
    private static void setText(Labeled control, String text) {
        if (!text.equals(control.getText())) {
            control.setText(text);
            Widgets.setTooltip(control, text);
        }
    }

    /** Types are made anew for each frame's rows, and those that hold a record never compare equal. */
    private static Object kindOf(ValueType type) {
        ValueType core = type.core();
        return core instanceof RecordType record
                ? record.type()
                : core.inner().findAny().isPresent() ? core.getClass() : core;
    }
}
