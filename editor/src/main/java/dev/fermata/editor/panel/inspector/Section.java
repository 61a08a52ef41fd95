package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Hint;
import dev.fermata.api.Rect;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.cells.CellsType;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.script.ScriptLibrary;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** One component or script: a header that folds it, and its rows. */
final class Section extends VBox {
    private final InspectedEntities inspected;
    private final String part;
    private final Map<String, InspectedField> fields = new LinkedHashMap<>();

    /** Each row with the condition on which it shows, as its hint gives it. */
    private final Map<FieldRow, String> rows = new LinkedHashMap<>();

    private final Label advice = Widgets.styled(Widgets.hint(""), "level-warning");
    private final VBox body = Widgets.styled(new VBox(), "section-body");

    /** The folded parts are shared, so that folding outlasts the selection. */
    Section(InspectedEntities inspected, String part, Set<String> folded) {
        this.inspected = inspected;
        this.part = part;
        boolean inPlay = inspected.session().play().isPresent();
        inspected.schema().slots(inspected.first(), part).stream()
                .filter(slot -> (slot.saved() || inPlay) && !(slot.type().type() instanceof CellsType))
                .forEach(slot -> fields.put(slot.name(), new InspectedField(inspected, part, slot)));
        getChildren().add(body);
        if (part.equals(Components.INFO.key())) {
            // The name has a place of its own, and the hierarchy's rows show these two.
            fields.keySet().removeAll(List.of("name", "visible", "locked"));
        } else {
            getChildren().add(0, header(folded));
        }
        if (ComponentType.named(part).isEmpty()) {
            explainScript();
        }
        addRows();
        body.getChildren().add(advice);
    }

    String part() {
        return part;
    }

    void refresh(Map<EntityNode, EntityData> originals, Optional<EntityData> before) {
        rows.forEach((row, condition) -> {
            Widgets.show(row, holds(condition));
            row.refresh(originals, before);
        });
        advice.setText(ComponentHint.on(
                        part, inspected.first(), inspected.session().bench().tilesets())
                .orElse(""));
        Widgets.show(advice, !advice.getText().isEmpty());
    }

    private boolean holds(String condition) {
        String[] sides = condition.split("=", 2);
        InspectedField other = sides.length == 2 ? fields.get(sides[0]) : null;
        return other == null
                || other.values().stream()
                        .map(JsonWriter::plain)
                        .anyMatch(value -> Arrays.stream(sides[1].split("\\|", -1))
                                .anyMatch(each -> EnumType.sameName(each, value)));
    }

    private void addRows() {
        List<InspectedField> run = new ArrayList<>();
        for (InspectedField field : fields.values()) {
            String row = field.slot().type().hint().row();
            if (!run.isEmpty()
                    && (row.isEmpty()
                            || !row.equals(run.get(0).slot().type().hint().row()))) {
                addRow(run);
            }
            run.add(field);
        }
        if (!run.isEmpty()) {
            addRow(run);
        }
    }

    private void addRow(List<InspectedField> run) {
        FieldRow row = new FieldRow(inspected, List.copyOf(run));
        rows.put(row, run.get(0).slot().type().hint().when());
        body.getChildren().add(row);
        if (run.get(0).slot().type().type().core() instanceof RecordType described && described.type() == Rect.class) {
            addCellChoice(run.get(0));
        }
        run.clear();
    }

    /** A rectangle beside an image is a region of it, and can be chosen from the image's cells. */
    private void addCellChoice(InspectedField region) {
        fields.values().stream()
                .filter(field -> field.slot().type().hint().asset() == Hint.Asset.IMAGE)
                .findFirst()
                .ifPresent(image -> {
                    Region indent = Widgets.styled(new Region(), "field-indent");
                    Button choose =
                            Widgets.textButton("Choose a cell…", "Pick the region from the sprite sheet", () -> {});
                    choose.setId("choose-cell");
                    choose.setOnAction(event -> ValueEditor.shared(image.values())
                            .ifPresent(path -> new CellChooser(
                                            inspected.session(), JsonWriter.plain(path), region::set, false)
                                    .show(choose)));
                    body.getChildren().add(new HBox(indent, Widgets.growing(choose)));
                });
    }

    private void explainScript() {
        ScriptLibrary scripts = inspected.session().bench().scripts();
        if (inspected.schema().script(inspected.first(), part).isEmpty()) {
            body.getChildren()
                    .add(Widgets.hint(
                            scripts.isCompiling()
                                    ? "Compiling…"
                                    : scripts.latest().failed()
                                            ? "The scripts don't compile; the console says where."
                                            : "There is no such class in scripts/. Its values are kept."));
        } else if (!inspected.schema().trusted()) {
            body.getChildren()
                    .addAll(
                            Widgets.hint("Showing defaults runs the project's code."),
                            Widgets.textButton(
                                    "Trust this project",
                                    "Pressing Play does this too",
                                    inspected.session().actions().get(SharedActions.TRUST)::run));
        } else {
            inspected
                    .schema()
                    .script(inspected.first(), part)
                    .flatMap(script -> script.problem(inspected.schema().classes()))
                    .ifPresent(problem -> body.getChildren()
                            .add(Widgets.styled(
                                    Widgets.hint(problem.show(inspected
                                            .session()
                                            .bench()
                                            .project()
                                            .scripts())),
                                    "level-error")));
        }
    }

    private HBox header(Set<String> folded) {
        FontIcon chevron = new FontIcon();
        Button title = Widgets.styled(
                Widgets.link(
                        ComponentType.named(part).isPresent() ? Widgets.words(part) : part, "Fold or unfold", () -> {}),
                "section-title");
        Widgets.growing(title).setId("fold-" + part);
        title.setGraphic(chevron);
        Runnable showFold = () -> {
            chevron.setIconCode(folded.contains(part) ? MaterialDesignC.CHEVRON_RIGHT : MaterialDesignC.CHEVRON_DOWN);
            Widgets.show(body, !folded.contains(part));
        };
        showFold.run();
        title.setOnAction(event -> {
            if (!folded.remove(part)) {
                folded.add(part);
            }
            showFold.run();
        });
        MenuButton more = Widgets.styled(Widgets.menuButton("", this::menu), "icon");
        more.setId("more-" + part);
        more.setGraphic(new FontIcon(MaterialDesignD.DOTS_HORIZONTAL));
        Widgets.explain(more, "More for " + title.getText());
        return Widgets.styled(new HBox(title, more), "section-header");
    }

    private List<MenuItem> menu() {
        List<MenuItem> items = new ArrayList<>();
        items.add(Widgets.item(
                "Revert all fields",
                () -> inspected.edit(
                        "Revert " + part,
                        gesture -> fields.values().stream()
                                .filter(field -> field.slot().saved())
                                .forEach(field -> field.revert(gesture)))));
        inspected
                .schema()
                .script(inspected.first(), part)
                .ifPresent(script -> items.add(Widgets.item(
                        "Open " + Folders.name(script.source()),
                        () -> inspected.session().scriptDesk().open(script.source(), 0))));
        if (ComponentType.named(part).map(Components.addable()::contains).orElse(true)) {
            items.add(Widgets.item(
                    "Remove",
                    () -> inspected.edit(
                            "Remove " + part,
                            gesture -> inspected
                                    .having(part)
                                    .forEach(entity -> gesture.write(new Address.OfPart(entity.id(), part), null)))));
        }
        return items;
    }
}
