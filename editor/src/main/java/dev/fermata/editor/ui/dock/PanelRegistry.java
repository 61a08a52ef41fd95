package dev.fermata.editor.ui.dock;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.layout.Region;

/** The panels that the features have registered, by their place in the window. */
public final class PanelRegistry {
    private final Map<DockPlace, List<Panel>> panels = new EnumMap<>(DockPlace.class);

    /** The title shows on the panel's tab. The content is visible, and in a scene, only while that tab is in front. */
    public Panel add(DockPlace place, String title, Region content) {
        Panel panel = new Panel(place, title, content);
        if (place != DockPlace.OVER_VIEWPORT) {
            content.setVisible(false);
        }
        panels.computeIfAbsent(place, unused -> new ArrayList<>()).add(panel);
        return panel;
    }

    public List<Panel> at(DockPlace place) {
        return List.copyOf(panels.getOrDefault(place, List.of()));
    }

    /** The titles of the panels that can be closed. */
    public List<String> onDemand() {
        return dockable().stream().filter(Panel::isOnDemand).map(Panel::title).toList();
    }

    /** The panels that have a tab. */
    List<Panel> dockable() {
        return panels.values().stream()
                .flatMap(List::stream)
                .filter(panel -> panel.place() != DockPlace.OVER_VIEWPORT)
                .toList();
    }
}
