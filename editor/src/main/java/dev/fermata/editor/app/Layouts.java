package dev.fermata.editor.app;

import dev.fermata.editor.model.Settings;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.dock.DockArea;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Layout;
import dev.fermata.editor.ui.dock.Layout.Part;
import dev.fermata.editor.ui.dock.Layout.Split;
import dev.fermata.editor.ui.dock.LayoutCodec;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import javafx.geometry.Orientation;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Keeps the arrangement of the panels in the user's settings, with the layouts that the user has named. */
final class Layouts {
    private static final String CURRENT = "layout";
    private static final String NAMED = "layouts";

    private final DockArea docks;
    private final Settings settings;
    private final Runnable refocus;
    private boolean outdated;

    /** Rearranging takes the focus from every control, so {@code refocus} runs after it. */
    Layouts(DockArea docks, Settings settings, Runnable refocus) {
        this.docks = docks;
        this.settings = settings;
        this.refocus = refocus;
        docks.changed().connect(() -> outdated = true);
    }

    /** The layout as it was left. Settings from before there were layouts have only sizes and flags, which it takes. */
    Layout last() {
        return LayoutCodec.read(settings.value(CURRENT)).orElseGet(() -> standard(settings::value));
    }

    void apply(Layout layout) {
        docks.apply(layout);
        if (docks.node().getScene() != null) {
            // A new split puts its content into the scene only once it has its skin.
            docks.node().applyCss();
        }
        refocus.run();
    }

    void reset() {
        apply(standard(name -> Value.NONE));
    }

    /** Stores the present layout if it has changed. */
    void store() {
        if (outdated) {
            outdated = false;
            Value present = LayoutCodec.write(docks.layout());
            if (!present.equals(settings.value(CURRENT))) {
                settings.setValue(CURRENT, present);
            }
        }
    }

    void askToSave(Dialogs dialogs) {
        dialogs.askName(
                "Save layout",
                "My layout",
                Widgets.hint("View > Layouts brings it back. It replaces a layout of the same name."),
                "Save",
                name -> settings.setValue(NAMED, named().with(name, LayoutCodec.write(docks.layout()))));
    }

    Menu menu() {
        return Widgets.submenu("Layouts", this::menuItems);
    }

    private List<MenuItem> menuItems() {
        List<MenuItem> items = new ArrayList<>(
                items(name -> LayoutCodec.read(named().getOr(name, Value.NONE)).ifPresent(this::apply)));
        if (!items.isEmpty()) {
            Menu delete = new Menu("Delete");
            delete.getItems().setAll(items(name -> settings.setValue(NAMED, named().with(name, null))));
            items.addAll(List.of(new SeparatorMenuItem(), delete));
        }
        return items;
    }

    private List<MenuItem> items(Consumer<String> action) {
        return named().sorted().names().stream()
                .map(name -> Widgets.item(name, () -> action.accept(name)))
                .toList();
    }

    private Fields named() {
        return settings.value(NAMED) instanceof Fields stored ? stored : Fields.EMPTY;
    }

    private Layout standard(Function<String, Value> setting) {
        ToDoubleBiFunction<String, Integer> size = (name, initial) ->
                setting.apply(name) instanceof Value.Num stored && stored.value() > 0 ? stored.value() : initial;
        BiFunction<DockPlace, String, Part> group = (place, flag) ->
                new Layout.Group(docks.titlesAt(place), "", setting.apply(flag).equals(Value.of(false)));
        Part left = new Split(
                Orientation.VERTICAL,
                group.apply(DockPlace.LEFT_TOP, "showHierarchy"),
                0,
                group.apply(DockPlace.LEFT_BOTTOM, "showHierarchy"),
                size.applyAsDouble("assetsHeight", 420));
        Part withStrip = new Split(
                Orientation.VERTICAL,
                new Layout.Documents(),
                0,
                group.apply(DockPlace.UNDER_VIEWPORT, "showTimeline"),
                size.applyAsDouble("timelineHeight", 84));
        Part middle = new Split(
                Orientation.VERTICAL,
                withStrip,
                0,
                group.apply(DockPlace.BOTTOM, "showConsole"),
                size.applyAsDouble("consoleHeight", 142));
        Part withRight = new Split(
                Orientation.HORIZONTAL,
                middle,
                0,
                group.apply(DockPlace.RIGHT, "showInspector"),
                size.applyAsDouble("inspectorWidth", 290));
        return new Layout(
                new Split(Orientation.HORIZONTAL, left, size.applyAsDouble("hierarchyWidth", 236), withRight, 0),
                List.of());
    }
}
