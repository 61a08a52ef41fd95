package dev.fermata.editor.panel.inspector;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.JsonWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Shows one component or script: a header that folds it, and its rows. */
final class Section extends VBox {
    private final InspectorModel inspector;
    private final List<FieldRow> rows = new ArrayList<>();
    private final List<ObjectTree> trees = new ArrayList<>();
    private final Label warning = Widgets.styled(Widgets.hint(""), "level-warning");
    private final FontIcon chevron = new FontIcon();
    private final VBox body = Widgets.styled(new VBox(), "section-body");

    /** It is null while the section is hidden, so that it holds on to no world. */
    private @Nullable SectionModel model;

    Section(SectionModel model, InspectorModel inspector, ValueEditors editors, InspectorMenus menus, Runnable trust) {
        this.model = model;
        this.inspector = inspector;
        if (model.hasHeader()) {
            getChildren().add(header(menus));
        }
        getChildren().add(body);
        List<Node> content = body.getChildren();
        model.missingScript().map(Widgets::hint).ifPresent(content::add);
        if (model.needsTrust()) {
            content.add(Widgets.hint("Showing defaults runs the project's code."));
            content.add(Widgets.textButton("Trust this project", "Pressing Play does this too", trust));
        }
        model.scriptError().ifPresent(error -> content.add(Widgets.styled(Widgets.hint(error), "level-error")));
        Consumer<ObjectTreeModel> addTree = objects -> {
            ObjectTree tree = new ObjectTree(objects, inspector, editors, menus);
            trees.add(tree);
            content.add(tree);
        };
        for (RowModel row : model.rows()) {
            int index = rows.size();
            FieldRow view = new FieldRow(() -> model().rows().get(index), editors, menus);
            rows.add(view);
            content.add(view);
            if (model.imageOfRegion(row).isPresent()) {
                content.add(cellChoice(editors.cells(), view));
            }
            model.contentsOf(row).ifPresent(addTree);
        }
        model.objects().ifPresent(addTree);
        content.add(warning);
        showFold();
    }

    String part() {
        return model().part();
    }

    /** A script's rows depend on its class, and a wide editor remembers what was folded or previewed in it. */
    boolean isReusable() {
        return !model().inspected().isScript(part()) && rows.stream().noneMatch(FieldRow::hasWideEditor);
    }

    /** Hides the section until it is reused. */
    void release() {
        Widgets.show(this, false);
        model = null;
    }

    /** The new model must be of the same component. */
    void reuseFor(SectionModel next) {
        model = next;
        showFold();
        Widgets.show(this, true);
    }

    void refresh() {
        for (FieldRow row : rows) {
            Widgets.show(row, model().isShown(row.model()));
            row.refresh(inspector.baseline());
        }
        if (body.isVisible()) {
            trees.forEach(ObjectTree::refresh);
        }
        warning.setText(model().warning().orElse(""));
        Widgets.show(warning, !warning.getText().isEmpty());
    }

    private SectionModel model() {
        return requireNonNull(model);
    }

    private HBox cellChoice(SheetCells cells, FieldRow region) {
        Button choose = Widgets.textButton("Choose a cell…", "Pick the region from the sprite sheet", () -> {});
        choose.setId("choose-cell");
        choose.setOnAction(event -> model().imageOfRegion(region.model())
                .flatMap(image -> ValueEditor.shared(image.values()))
                .ifPresent(path -> new CellChooser(
                                cells, JsonWriter.plain(path), region.model().first()::set)
                        .show(choose)));
        return new HBox(Widgets.styled(new Region(), "field-indent"), Widgets.growing(choose));
    }

    private HBox header(InspectorMenus menus) {
        Button title = Widgets.link(model().title(), "Fold or unfold", () -> {
            inspector.toggleFold(part());
            showFold();
            refresh();
        });
        Widgets.growing(Widgets.styled(title, "section-title")).setId("fold-" + part());
        title.setGraphic(chevron);
        MenuButton more = menus.more(part(), model().title(), this::model);
        return Widgets.styled(new HBox(title, more), "section-header");
    }

    private void showFold() {
        boolean folded = inspector.isFolded(part());
        chevron.setIconCode(folded ? MaterialDesignC.CHEVRON_RIGHT : MaterialDesignC.CHEVRON_DOWN);
        Widgets.show(body, !folded);
    }
}
