package dev.fermata.editor.ui.action;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Builds menus from the places that the registered actions ask for. */
public final class Menus {
    private record Entry(MenuPlace place, Supplier<List<MenuItem>> items) {}

    private final Actions actions;
    private final List<Entry> extras = new ArrayList<>();

    public Menus(Actions actions) {
        this.actions = actions;
    }

    /** Adds items that aren't actions, such as a submenu. They are made when their menu is built. */
    public void addItems(MenuGroup group, int position, Supplier<List<MenuItem>> items) {
        extras.add(new Entry(new MenuPlace(group, position), items));
    }

    /** Call this once every feature is installed. */
    public MenuBar bar() {
        return new MenuBar(entries(action -> true)
                .map(entry -> entry.place().group().menu())
                .filter(menu -> menu.barPosition().isPresent())
                .distinct()
                .sorted(Comparator.comparingInt(menu -> menu.barPosition().orElseThrow()))
                .map(this::menu)
                .toArray(Menu[]::new));
    }

    public Menu menu(MenuId menu) {
        return new Menu(menu.title(), null, items(menu, action -> true).toArray(MenuItem[]::new));
    }

    /** The items of a menu whose actions pass the filter, with a separator between each two groups. */
    public List<MenuItem> items(MenuId menu, Predicate<Action> filter) {
        List<MenuItem> items = new ArrayList<>();
        MenuGroup previous = null;
        for (Entry entry : entries(filter)
                .filter(each -> each.place().group().menu().equals(menu))
                .toList()) {
            if (previous != null && !previous.equals(entry.place().group())) {
                items.add(new SeparatorMenuItem());
            }
            previous = entry.place().group();
            items.addAll(entry.items().get());
        }
        return items;
    }

    private Stream<Entry> entries(Predicate<Action> filter) {
        Stream<Entry> ofActions = actions.all().stream()
                .filter(filter)
                .map(Action::id)
                .flatMap(id -> id.places().stream().map(place -> new Entry(place, () -> List.of(actions.item(id)))));
        return Stream.concat(ofActions, extras.stream()).sorted(Comparator.comparing(Entry::place, MenuPlace.ORDER));
    }
}
