package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.SearchableMenu;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Optional;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Shows the {@link InspectorModel}. It keeps its controls for as long as only values change. */
final class InspectorPanel extends VBox {
    private static final String ADD_COMPONENT = "add-component";

    private final InspectorModel model;
    private final ValueEditors editors;
    private final InspectorMenus menus;
    private final VBox content = Widgets.styled(new VBox(), "inspector-content");
    private final ScrollPane scroll = new ScrollPane(content);
    private final Label count = Widgets.label("", "note");
    private final ValueEditor name;
    private final HBox nameLine;
    private final SectionList sections;
    private final VBox staticsSection = new VBox();
    private final Label hint = Widgets.hint("");
    private final SearchableMenu add;
    private final HBox hintLine = padded(hint);
    private final HBox addLine;
    private List<SectionModel> shownSections = List.of();
    private List<EntityNode> shownEntities = List.of();
    private InspectedField nameField;
    private Optional<ObjectTree> statics = Optional.empty();

    InspectorPanel(
            InspectorModel model,
            ValueEditors editors,
            InspectorMenus menus,
            PrefabBar prefabBar,
            Actions actions,
            Updates updates) {
        this.model = model;
        this.editors = editors;
        this.menus = menus;
        nameField = model.nameField();
        name = editors.create(nameField.slot().type(), ValueBinding.following(() -> nameField));
        Widgets.styled(name.node(), "entity-name").setId("field-name");
        name.node().setAccessibleText("Name");
        nameLine = Widgets.styled(padded(name.node()), "cells");
        nameLine.getChildren().add(menus.more("entity", "this entity", () -> shownSections.get(0)));
        sections = new SectionList(section -> new Section(
                section,
                model,
                editors,
                menus,
                () -> actions.get(SharedActions.TRUST).run()));
        add = menus.addComponent(model::inspected, actions);
        add.setId(ADD_COMPONENT);
        addLine = padded(add);
        content.getChildren().addAll(nameLine, prefabBar, sections, staticsSection, hintLine, addLine);
        // They have no entity to act on until the first refresh.
        Widgets.show(nameLine, false);
        Widgets.show(addLine, false);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setId("inspector");
        getChildren().add(Widgets.growing(scroll));
        getStyleClass().add("panel");
        Updates.Update update = updates.add(this::refresh).on(model.changed());
        // A refused edit changes nothing in the model, but its control needs the old value back.
        addEventFilter(ActionEvent.ACTION, event -> update.request());
    }

    private void refresh() {
        if (model.sections() != shownSections) {
            rebuildKeepingFocus();
        }
        if (!model.showsScene()) {
            name.show(nameField.values());
        }
        sections.shown().forEach(Section::refresh);
        statics.ifPresent(ObjectTree::refresh);
    }

    /** While the entities stay the same, so does the focus. After Add component it goes to what was added. */
    private void rebuildKeepingFocus() {
        Node owner = Focus.ownerAround(this);
        boolean sameEntities = model.inspected().entities().equals(shownEntities);
        String focusedId = sameEntities && owner != null && Focus.isWithin(owner, content) ? owner.getId() : null;
        List<String> earlierParts = sections.shown().stream().map(Section::part).toList();
        rebuild();
        if (focusedId == null) {
            return;
        }
        sections.shown().stream()
                .filter(section -> focusedId.equals(ADD_COMPONENT) && !earlierParts.contains(section.part()))
                .findFirst()
                .ifPresentOrElse(
                        this::focusAndScrollTo,
                        () -> Focus.stopsIn(content)
                                .filter(stop -> focusedId.equals(stop.getId()))
                                .findFirst()
                                .ifPresent(Node::requestFocus));
    }

    private void focusAndScrollTo(Section section) {
        Focus.stopsIn(section).findFirst().ifPresent(Node::requestFocus);
        scroll.applyCss();
        scroll.layout();
        double scrollable = content.getHeight() - scroll.getViewportBounds().getHeight();
        scroll.setVvalue(Math.min(1, (sections.getLayoutY() + section.getLayoutY()) / Math.max(1, scrollable)));
    }

    private void rebuild() {
        ValueField.commitAround(this);
        shownSections = model.sections();
        shownEntities = model.inspected().entities();
        count.setText(model.countText());
        nameField = model.nameField();
        Outliers.find(model.inspected(), Components.INFO.key(), List.of(nameField));
        add.hide();
        editors.dragAndDrop().eyedropper().cancel();
        sections.show(shownSections);
        staticsSection.getChildren().clear();
        statics = model.statics().map(tree -> new ObjectTree(tree, model, editors, menus));
        statics.ifPresent(this::addStatics);
        hint.setText(model.hint());
        Widgets.show(hintLine, model.showsScene());
        Widgets.show(nameLine, !model.showsScene());
        Widgets.show(addLine, !model.showsScene());
    }

    /** The section shows only while there are any. */
    private void addStatics(ObjectTree tree) {
        VBox section = new VBox(
                Widgets.styled(new HBox(Widgets.label("Static fields", "section-title", "plain")), "section-header"),
                Widgets.styled(new VBox(tree), "section-body"));
        section.visibleProperty().bind(tree.visibleProperty());
        section.managedProperty().bind(tree.visibleProperty());
        staticsSection.getChildren().add(section);
    }

    private static HBox padded(Region node) {
        return Widgets.styled(new HBox(Widgets.growing(node)), "padded");
    }

    /** Says how many entities are selected, for the row of tabs. */
    Label count() {
        return count;
    }
}
