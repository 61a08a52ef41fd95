package dev.fermata.editor.popup;

import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FormValidation;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.debug.TextScanner;
import dev.fermata.runtime.play.ActiveWorld;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

/** Edits a line pausepoint's options. */
public final class PausepointForm {
    private final Dialogs dialogs;
    private final Pausepoints pausepoints;
    private final ActiveWorld world;
    private final Selection selection;

    public PausepointForm(Dialogs dialogs, Pausepoints pausepoints, ActiveWorld world, Selection selection) {
        this.dialogs = dialogs;
        this.pausepoints = pausepoints;
        this.world = world;
        this.selection = selection;
    }

    /** Saving the form adds the pausepoint if it isn't there yet. */
    public void show(Pausepoint.AtLine point) {
        TextField condition = field("condition", point.condition(), "Such as speed > 300 and frame >= 120");
        TextField entity =
                field("entity", point.entity().map(EntityName::toString).orElse(""), "Any");
        TextField fromHit = field("hit", String.valueOf(point.fromHit()), "1");
        CheckBox logs = new CheckBox("Only log the locals, and play on");
        logs.setSelected(point.logs());
        Button selected = Widgets.textButton(
                "The selected",
                "Use the selected entity",
                // The game goes on behind the form, and may destroy the selection.
                () -> selection.entities().stream()
                        .findFirst()
                        .ifPresent(first -> entity.setText(
                                EntityName.format(world.editable().world(), first))));
        selected.setDisable(selection.entities().isEmpty());
        GridPane grid = Widgets.styled(new GridPane(), "form");
        condition.setPrefWidth(340);
        grid.addRow(0, Widgets.label("Condition", "field-label"), condition);
        grid.addRow(1, Widgets.label("Entity", "field-label"), new HBox(6, Widgets.growing(entity), selected));
        grid.addRow(2, Widgets.label("From hit", "field-label"), fromHit);
        grid.add(logs, 1, 3);
        FormValidation validation = new FormValidation();
        Supplier<Integer> firstHit = validation.add(
                fromHit, FormValidation.wholeNumber(1, Integer.MAX_VALUE, "From hit is a whole number, 1 or more."));
        dialogs.form("Pausepoint at " + point.place(), grid, validation, "Save", () -> {
            Pausepoint next = new Pausepoint.AtLine(
                    point.place(),
                    nameIn(entity.getText()),
                    firstHit.get(),
                    logs.isSelected(),
                    condition.getText().strip());

            pausepoints.lineWithCode(point.place());
            pausepoints.replace(point, new Pausepoints.Entry(next, true));
            pausepoints.add(next);
        });
    }

    private static Optional<EntityName> nameIn(String text) {
        if (text.isBlank()) {
            return Optional.empty();
        }
        TextScanner in = new TextScanner(text);
        EntityName name = EntityName.parse(in);
        return Optional.of(in.rest().isEmpty() ? name : new EntityName(List.of(text.strip()), false));
    }

    private static TextField field(String id, String text, String prompt) {
        TextField field = new TextField(text);
        field.setId("pausepoint-" + id);
        field.setPromptText(prompt);
        return field;
    }
}
