package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Focus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * Shows the inspector's sections. Making and styling controls is most of the work of a new selection, so a component's
 * section is kept, hidden while it isn't needed, and shows the next entities that have the component.
 */
final class SectionList extends VBox {
    private final Function<SectionModel, Section> factory;
    private final Map<String, Section> spare = new HashMap<>();
    private List<Section> shown = List.of();

    SectionList(Function<SectionModel, Section> factory) {
        this.factory = factory;
    }

    List<Section> shown() {
        return shown;
    }

    void show(List<SectionModel> models) {
        shown.forEach(this::putAway);
        shown = models.stream().map(this::sectionFor).toList();
        // Unlike a new list of children, this orders them without having them styled again.
        shown.forEach(Node::toFront);
    }

    /** A section that has the focus isn't kept, so that a scrub or an open menu never reaches other entities. */
    private void putAway(Section section) {
        if (section.isReusable() && !Focus.isWithin(Focus.ownerAround(this), section)) {
            spare.put(section.part(), section);
            section.release();
        } else {
            getChildren().remove(section);
        }
    }

    private Section sectionFor(SectionModel model) {
        Section section = spare.remove(model.part());
        if (section == null) {
            section = factory.apply(model);
            getChildren().add(section);
        } else {
            section.reuseFor(model);
        }
        return section;
    }
}
