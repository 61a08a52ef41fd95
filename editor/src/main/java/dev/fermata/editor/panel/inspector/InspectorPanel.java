package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.ActionId;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.SearchableMenu;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.ScriptLibrary;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Shows the selection's fields, or the scene's own when nothing is selected. It is live in every state. */
public final class InspectorPanel extends VBox {
    private static final String ADD = "add-component";

    private final Session session;
    private final VBox content = Widgets.styled(new VBox(), "inspector-content");
    private final ScrollPane scroll = new ScrollPane(content);
    private final Label note = Widgets.label("", "note");
    private final Set<String> folded = new HashSet<>();
    private final List<Section> sections = new ArrayList<>();
    private final Changed anything = new Changed();
    private final Changed layout = new Changed();
    private final Changed selectionChanged = new Changed();
    private Runnable refreshName = () -> {};

    /** Whether the user has just done something here, after which an editor may need its old text back. */
    private long touches;

    public InspectorPanel(Session session) {
        this.session = session;

        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setId("inspector");
        addEventFilter(ActionEvent.ACTION, event -> touches++);
        getChildren().addAll(Widgets.header("Inspector", note), Widgets.growing(scroll));
        getStyleClass().add("panel");
    }

    public void refresh() {
        Schema schema = session.bench().schema();
        ScriptLibrary scripts = session.bench().scripts();
        if (!anything.since(
                session.revision(),
                session.selection().ids(),
                schema,
                scripts.isCompiling(),
                session.mode(),
                session.bench().images().revision(),
                session.bench().tilesets().revision(),
                touches)) {
            return;
        }
        List<EntityNode> selected = session.selected();
        InspectedEntities inspected = new InspectedEntities(
                session,
                session.stage(),
                schema,
                selected.isEmpty() ? List.of(session.stage().world().root()) : selected);
        List<String> parts = inspected.parts();
        boolean absent = selected.isEmpty() && !session.selection().ids().isEmpty();
        boolean waiting = parts.stream()
                        .anyMatch(part -> ComponentType.named(part).isEmpty()
                                && schema.script(inspected.first(), part).isEmpty())
                && scripts.isCompiling();
        if (layout.since(inspected, parts, absent, waiting, inspected.first().get(Components.PREFAB))) {
            rebuildKeepingFocus(inspected, parts, absent);
        }
        boolean single = selected.size() == 1;
        Map<EntityNode, EntityData> originals = new HashMap<>();
        inspected
                .sample()
                .forEach(entity ->
                        session.bench().prefabEdits().original(entity).ifPresent(data -> originals.put(entity, data)));
        Optional<EntityData> before = session.play()
                .filter(play -> single && session.mode() == LoopState.Mode.PAUSED)
                .flatMap(
                        play -> play.history().lookBack(selected, 1, 0).stream().findFirst())
                .map(states -> states.get(0));
        refreshName.run();
        sections.forEach(section -> section.refresh(originals, before));
    }

    /** While the entities stay the same, so does the focus; after Add component it goes to what was added. */
    private void rebuildKeepingFocus(InspectedEntities inspected, List<String> parts, boolean absent) {
        boolean same = !selectionChanged.since(session.selection().ids(), inspected.stage());
        Node owner = getScene().getFocusOwner();
        String focused = same && Focus.isWithin(owner, content) ? owner.getId() : null;
        List<String> earlier = sections.stream().map(Section::part).toList();
        rebuild(inspected, parts, absent);
        sections.stream()
                .filter(section -> ADD.equals(focused) && !earlier.contains(section.part()))
                .findFirst()
                .ifPresentOrElse(
                        this::goTo,
                        () -> Focus.stopsIn(content)
                                .filter(stop -> focused != null && focused.equals(stop.getId()))
                                .findFirst()
                                .ifPresent(Node::requestFocus));
    }

    private void goTo(Section section) {
        Focus.stopsIn(section).findFirst().ifPresent(Node::requestFocus);
        scroll.applyCss();
        scroll.layout();
        scroll.setVvalue(Math.min(
                1,
                section.getLayoutY()
                        / Math.max(
                                1,
                                content.getHeight() - scroll.getViewportBounds().getHeight())));
    }

    private void rebuild(InspectedEntities inspected, List<String> parts, boolean absent) {
        ValueField.commitIn(getScene());
        EntityNode first = inspected.first();
        sections.clear();
        content.getChildren().clear();
        refreshName = () -> {};
        note.setText(
                inspected.entities().size() > 1
                        ? Widgets.count(inspected.entities().size(), "entity", "entities")
                        : "");
        if (!first.isRoot()) {
            addName(inspected);
        }
        if (inspected.entities().size() == 1 && first.has(Components.PREFAB)) {
            addPrefabBar(first.getOrInitial(Components.PREFAB));
        }
        parts.forEach(part -> sections.add(new Section(inspected, part, folded)));
        content.getChildren().addAll(sections);
        if (first.isRoot()) {
            content.getChildren()
                    .add(padded(Widgets.hint(
                            absent && session.play().isPresent()
                                    ? "The selected entity doesn't exist in this frame."
                                    : "Select an entity in the viewport or the hierarchy to edit it.")));
        } else {
            SearchableMenu add =
                    Widgets.styled(new SearchableMenu("Add component", new AddMenu(inspected)::items), "add-component");
            add.setAccessibleText("Add component");
            add.setId(ADD);
            content.getChildren().add(padded(add));
        }
    }

    private void addName(InspectedEntities inspected) {
        String part = Components.INFO.key();
        InspectedField name = new InspectedField(
                inspected,
                part,
                inspected.schema().slots(inspected.first(), part).get(0));
        ValueEditor editor = ValueEditor.of(name.slot().type(), name, session);
        Widgets.styled(editor.node(), "entity-name").setId("field-name");
        editor.node().setAccessibleText("Name");
        refreshName = () -> editor.show(name.values());
        content.getChildren().add(padded(editor.node()));
    }

    private void addPrefabBar(PrefabLink link) {
        Label source = Widgets.growing(
                Widgets.label(link.file().replaceFirst(".*/", "").replace(Project.PREFAB_ENDING, ""), "prefab-name"));
        source.setGraphic(new FontIcon(MaterialDesignC.CUBE_OUTLINE));
        Widgets.explain(source, "An instance of " + link.file());
        HBox bar = Widgets.styled(new HBox(source), "cells", "prefab-bar");
        for (ActionId act : List.of(SharedActions.REVERT_PREFAB, SharedActions.APPLY_PREFAB)) {
            Button button = Widgets.textButton(
                    act.label().replace(" to prefab", ""),
                    act.label(),
                    session.actions().get(act)::run);
            button.setId(act.id());
            bar.getChildren().add(button);
        }
        content.getChildren().add(bar);
    }

    private static Region padded(Region node) {
        return Widgets.styled(new HBox(Widgets.growing(node)), "padded");
    }
}
