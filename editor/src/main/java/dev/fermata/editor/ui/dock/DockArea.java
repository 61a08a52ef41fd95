package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Subscriptions;
import dev.fermata.runtime.engine.Trigger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import software.coley.bentofx.layout.DockContainer;
import software.coley.bentofx.layout.container.DockContainerRootBranch;

/** The documents and the panels of a window. The user docks, floats and tabs them by dragging their tabs. */
public final class DockArea {
    /** The size of a group that is made for a panel whose place has none left. */
    private static final double SIDE_WIDTH = 260;

    private static final double BOTTOM_HEIGHT = 140;
    private static final double STRIP_HEIGHT = 84;

    /** A panel floats this far from where it was, so that it is seen to have come loose. */
    private static final double FLOAT_OFFSET = 32;

    /** The order in which the keyboard goes through the panels. */
    private static final List<DockPlace> FOCUS_ORDER = List.of(
            DockPlace.RIGHT, DockPlace.LEFT_TOP, DockPlace.LEFT_BOTTOM, DockPlace.UNDER_VIEWPORT, DockPlace.BOTTOM);

    private final Docking docking = new Docking();
    private final DockContainerRootBranch root = docking.dockBuilding().root();
    private final DocumentArea documents = new DocumentArea(docking, root);
    private final FloatingWindows floating = new FloatingWindows(docking, root, this::dock);
    private final Map<String, PanelSlot> slots = new LinkedHashMap<>();
    private final Subscriptions ofShownPanels = new Subscriptions();
    private boolean arranged;

    public DockArea() {
        root.setPruneWhenEmpty(false);
        root.setMinSize(0, 0);
    }

    public Region node() {
        return root;
    }

    public DocumentArea documents() {
        return documents;
    }

    /** Emitted when {@link #layout} or the documents' groups may have changed. */
    public Trigger changed() {
        return docking.changed();
    }

    /** Emitted with each new window of floating panels, before it shows. */
    public Signal<Stage> windowCreated() {
        return floating.created();
    }

    /** Shows a document's panels in place of another's. Those that the layout lacks go to their default place, or stay closed. */
    public void show(PanelRegistry panels) {
        ofShownPanels.close();
        Map<String, Panel> byTitle = new HashMap<>();
        for (Panel panel : panels.dockable()) {
            byTitle.put(panel.title(), panel);
            PanelSlot slot = slots.computeIfAbsent(panel.title(), title -> newSlot(panel));
            ofShownPanels.add(panel.selectRequested().subscribe(slot::select));
            ofShownPanels.add(panel.revealRequested().subscribe(() -> reveal(slot)));
            ofShownPanels.add(panel.extraHeight()
                    .subscribe((before, after) -> slot.inContainer(group -> group.requestLayout()))::unsubscribe);
        }
        slots.forEach((title, slot) -> slot.show(Optional.ofNullable(byTitle.get(title))));
        Containers.groups(root).forEach(DockGroup::requestLayout);
        if (arranged) {
            dockMissing();
        }
    }

    /** The titles of the panels that are in a place in the default layout. */
    public List<String> titlesAt(DockPlace place) {
        return slotsAt(Set.of(place))
                .filter(slot -> !slot.isOnDemand())
                .map(Slot::getTitle)
                .toList();
    }

    public Layout layout() {
        DockGroup first =
                Containers.groups(root).filter(DocumentSlot::isIn).findFirst().orElseThrow();
        return new Layout(LayoutTrees.capture(root, first).orElseThrow(), floating.capture(first));
    }

    /** Rearranges the panels around the documents. Floating ones need the main window to be showing. */
    public void apply(Layout layout) {
        List<List<DocumentSlot>> groups = documents.groups();
        List<DocumentSlot> inFront =
                groups.stream().flatMap(List::stream).filter(Slot::isSelected).toList();
        slots.values().forEach(slot -> slot.inContainer(group -> group.removeDockable(slot)));
        DockGroup gathered = documents.gather();
        gathered.removeFromParent();
        Queue<DockGroup> unplaced = new ArrayDeque<>(List.of(gathered));
        Map<String, PanelSlot> waiting = new HashMap<>(slots);
        LayoutTrees.build(docking, layout.docked(), waiting, unplaced).ifPresent(root::addContainer);
        if (!unplaced.isEmpty()) {
            // A layout without a place for the documents is damaged, so every panel goes to its default place.
            slots.values().forEach(slot -> slot.inContainer(group -> group.removeDockable(slot)));
            root.addContainer(unplaced.remove());
        }
        for (Layout.Floating window : layout.floating()) {
            LayoutTrees.build(docking, window.content(), waiting, unplaced)
                    .ifPresent(content -> floating.open(content, window.bounds()));
        }
        if (groups.size() > 1) {
            documents.arrange(groups, inFront::contains);
        }
        arranged = true;
        dockMissing();
    }

    /** Whether a docked group with a panel of these places shows. */
    public boolean isShown(Set<DockPlace> places) {
        return slotsAt(places).anyMatch(slot -> isDocked(slot) && !slot.group().isHidden());
    }

    /** Hides or shows the docked groups that hold panels of these places. */
    public void setShown(Set<DockPlace> places, boolean shown) {
        slotsAt(places).filter(this::isDocked).forEach(slot -> slot.group().setHidden(!shown));
    }

    /** The docked panels that are in front. One that shares its group comes with its row of tabs. */
    public List<Node> focusOrder() {
        return slots.values().stream()
                .filter(slot -> slot.isSelected() && isDocked(slot))
                .sorted(Comparator.comparingInt(slot -> FOCUS_ORDER.indexOf(slot.home())))
                .<Node>map(slot -> slot.group().getDockables().size() > 1 ? slot.group() : slot.body())
                .toList();
    }

    /** Whether the panel with this title is open, in front and in a group that shows. */
    public boolean isInFront(String title) {
        PanelSlot slot = slots.get(title);
        return slot != null && slot.isSelected() && !slot.group().isHidden();
    }

    /** Closes a panel that is in front, and brings any other there. */
    public void toggle(String title) {
        PanelSlot slot = Objects.requireNonNull(slots.get(title));
        if (isInFront(title)) {
            slot.group().removeDockable(slot);
        } else {
            reveal(slot);
        }
    }

    private void reveal(PanelSlot slot) {
        if (slot.getContainer() == null) {
            homeOf(slot).addDockable(slot);
        }
        slot.reveal();
    }

    private PanelSlot newSlot(Panel first) {
        PanelSlot slot = new PanelSlot(docking, first);
        slot.setMenu(() -> menuOf(slot));
        return slot;
    }

    /** These do without a mouse what a drag of the tab does. */
    private List<MenuItem> menuOf(PanelSlot slot) {
        List<MenuItem> items = new ArrayList<>();
        if (slot.isOnDemand()) {
            items.add(Widgets.item("Close", () -> slot.group().removeDockable(slot)));
        }
        if (isDocked(slot)) {
            items.add(Widgets.item("Float", () -> setFloating(slot)));
        }
        items.add(Widgets.item("Dock in its default place", () -> dock(slot)));
        Containers.groups(root)
                .filter(group -> group != slot.group() && !group.isHidden() && !DocumentSlot.isIn(group))
                .forEach(group -> items.add(Widgets.item(
                        "Move next to " + group.getDockables().get(0).getTitle(), () -> Containers.move(slot, group))));
        return items;
    }

    private void setFloating(PanelSlot slot) {
        Bounds was = slot.group().localToScreen(slot.group().getLayoutBounds());
        DockGroup group = docking.newGroup();
        Containers.move(slot, group);
        floating.open(
                group,
                new Rectangle2D(
                        was.getMinX() + FLOAT_OFFSET,
                        was.getMinY() - FLOAT_OFFSET,
                        was.getWidth(),
                        was.getHeight() + 2 * FLOAT_OFFSET));
    }

    private void dockMissing() {
        slots.values().stream()
                .filter(slot -> slot.getContainer() == null && !slot.isOnDemand())
                .toList()
                .forEach(slot -> homeOf(slot).addDockable(slot));
    }

    private void dock(PanelSlot slot) {
        slot.group().removeDockable(slot);
        DockGroup home = homeOf(slot);
        Containers.move(slot, home);
        home.setHidden(false);
    }

    /** The group of another panel of the same place, or else a new one there. */
    private DockGroup homeOf(PanelSlot slot) {
        return groupAt(slot.home()).orElseGet(() -> switch (slot.home()) {
            case LEFT_TOP -> atTheLeft(DockPlace.LEFT_BOTTOM, Side.TOP);
            case LEFT_BOTTOM -> atTheLeft(DockPlace.LEFT_TOP, Side.BOTTOM);
            case RIGHT -> Containers.addBeside(whole(), Side.RIGHT, SIDE_WIDTH);
            case UNDER_VIEWPORT, OVER_VIEWPORT ->
                Containers.addBeside(documents.container(), Side.BOTTOM, STRIP_HEIGHT);
            case BOTTOM -> Containers.addBeside(documents.container(), Side.BOTTOM, BOTTOM_HEIGHT);
        });
    }

    private DockGroup atTheLeft(DockPlace neighbour, Side side) {
        return groupAt(neighbour)
                .map(group -> Containers.addBeside(group, side, 0))
                .orElseGet(() -> Containers.addBeside(whole(), Side.LEFT, SIDE_WIDTH));
    }

    private Optional<DockGroup> groupAt(DockPlace place) {
        return slotsAt(Set.of(place)).filter(this::isDocked).map(Slot::group).findFirst();
    }

    private DockContainer whole() {
        return root.getChildContainers().get(0);
    }

    private Stream<PanelSlot> slotsAt(Set<DockPlace> places) {
        return slots.values().stream().filter(slot -> places.contains(slot.home()));
    }

    private boolean isDocked(PanelSlot slot) {
        return Containers.groups(root).anyMatch(group -> group == slot.getContainer());
    }
}
