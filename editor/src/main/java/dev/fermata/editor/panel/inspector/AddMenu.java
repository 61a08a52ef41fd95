package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;

/** The components and scripts that can be added to the inspected entities. */
record AddMenu(InspectedEntities inspected) {
    List<MenuEntry> items() {
        Session session = inspected.session();
        List<MenuEntry> items = new ArrayList<>();
        for (ComponentType<?> type : Components.addable()) {
            List<EntityNode> lacking = inspected.entities().stream()
                    .filter(entity -> !entity.has(type))
                    .toList();
            if (!lacking.isEmpty()) {
                items.add(new MenuEntry(
                        Widgets.words(type.key()),
                        () -> inspected.edit(
                                "Add " + type.key(),
                                gesture -> lacking.forEach(entity ->
                                        gesture.write(new Address.OfPart(entity.id(), type), initial(type, entity))))));
            }
        }

        for (String name : inspected.schema().classes().names()) {
            items.add(new MenuEntry(name, () -> session.context().placer().addScript(name, inspected.entities())));
        }
        items.add(new MenuEntry(
                SharedActions.NEW_SCRIPT.label(), session.actions().get(SharedActions.NEW_SCRIPT)::run));
        return items;
    }

    /** A collider starts with the outline of its entity's shape or sprite. */
    private Value initial(ComponentType<?> type, EntityNode entity) {
        if (!type.equals(Components.COLLIDER)) {
            return type.defaults();
        }
        return inspected.session().scenery().of(entity, inspected.stage().transforms()).stream()
                .map(Drawing::figure)
                .filter(figure -> figure instanceof Figure.Primitive || figure instanceof Figure.Picture)
                .filter(figure -> figure.bounds().width() > 0 && figure.bounds().height() > 0)
                .findFirst()
                .<Value>map(figure -> Components.COLLIDER.toValue(around(figure)))
                .orElseGet(type::defaults);
    }

    private static Collider around(Figure figure) {
        Rect box = figure.bounds();
        return figure instanceof Figure.Primitive plain && plain.shape().kind() == Shape.Kind.CIRCLE
                ? Collider.circle(box.width() / 2)
                : Collider.rectangle(box.width(), box.height());
    }
}
