package dev.fermata.editor.app;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.dock.DocumentArea;
import dev.fermata.editor.ui.dock.DocumentSlot;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** The tabs of the open project. There is always one, and the window shows the active one's menus and panels. */
final class DocumentTabs {
    private final SharedParts shared;
    private final DocumentArea area;
    private final Dialogs dialogs;
    private final Function<Document, Workspace> makeViews;
    private final Signal<Workspace> activated = new Signal<>();
    private final Map<Document, DocumentTab> tabs = new LinkedHashMap<>();
    private @Nullable DocumentTab active;

    DocumentTabs(SharedParts shared, DocumentArea area, Dialogs dialogs, Function<Document, Workspace> makeViews) {
        this.shared = shared;
        this.area = area;
        this.dialogs = dialogs;
        this.makeViews = makeViews;
    }

    OpenProject project() {
        return shared.project();
    }

    /** Emitted with the views of the document that has become the active one. */
    Signal<Workspace> activated() {
        return activated;
    }

    DocumentTab active() {
        return Objects.requireNonNull(active);
    }

    /** The tabs of each group, from the left. */
    List<List<DocumentTab>> groups() {
        return area.groups().stream()
                .map(group -> group.stream()
                        .flatMap(slot -> tabs.values().stream().filter(tab -> tab.slot() == slot))
                        .toList())
                .toList();
    }

    List<DocumentTab> all() {
        return groups().stream().flatMap(List::stream).toList();
    }

    int count() {
        return tabs.size();
    }

    Optional<DocumentTab> find(Path file) {
        return shared.documents().find(file).map(tabs::get);
    }

    /** Gives the scene a tab behind the active one, unless its file has one already. */
    DocumentTab add(ParsedScene parsed) {
        return find(parsed.file()).orElseGet(() -> {
            Document document = new Document(project(), parsed);
            DocumentSlot slot = area.add(Optional.ofNullable(active).map(DocumentTab::slot));
            DocumentTab tab = new DocumentTab(document, slot, makeViews);
            slot.setOnChosen(() -> activate(tab));
            slot.setOnCloseRequest(() -> close(List.of(tab)));
            slot.setMenu(() -> menuOf(tab));
            tabs.put(document, tab);
            shared.documents().add(document);
            updateCloseButtons();
            return tab;
        });
    }

    void activate(DocumentTab tab) {
        if (tab == active) {
            return;
        }
        if (active != null) {
            dialogs.commitTyping();
            active.workspace().focusChanged(false);
            active.slot().setCurrent(false);
        }
        active = tab;
        shared.documents().activate(tab.document());
        Workspace workspace = tab.workspace();
        tab.slot().setCurrent(true);
        tab.slot().select();
        activated.emit(workspace);
    }

    /** Activates the tab that is this many places to the right, and wraps around. */
    void activateNeighbour(int places) {
        List<DocumentTab> all = all();
        activate(all.get(Math.floorMod(all.indexOf(active) + places, all.size())));
    }

    void moveToNextGroup(DocumentTab tab) {
        activate(tab);
        area.moveToNextGroup(tab.slot());
        tab.workspace().requestFocus();
    }

    /** Puts the tabs into groups side by side. The active one stays in front. */
    void arrange(List<List<DocumentTab>> groups, Predicate<DocumentTab> inFront) {
        List<DocumentSlot> front =
                tabs.values().stream().filter(inFront).map(DocumentTab::slot).toList();
        area.arrange(
                groups.stream()
                        .map(group -> group.stream().map(DocumentTab::slot).toList())
                        .toList(),
                front::contains);
        active().slot().select();
        active().workspace().requestFocus();
    }

    /** Closes these tabs, after asking about their unsaved work. At least one other tab must stay. */
    void close(List<DocumentTab> closing) {
        confirmClose(closing, () -> {
            shared.documents().all().stream()
                    .map(tabs::get)
                    .filter(tab -> !closing.contains(tab))
                    .findFirst()
                    .ifPresent(stays -> {
                        activate(stays);
                        closing.forEach(this::remove);
                        updateCloseButtons();
                        stays.workspace().requestFocus();
                    });
        });
    }

    /** Shows each tab that has something to lose and asks about it, and then goes on unless the user cancels. */
    void confirmClose(List<DocumentTab> closing, Runnable then) {
        dialogs.commitTyping();
        List<DocumentTab> rest =
                closing.stream().dropWhile(tab -> !tab.hasWorkToLose()).toList();
        if (rest.isEmpty()) {
            then.run();
        } else {
            activate(rest.get(0));
            rest.get(0).workspace().closeConfirmation().ask(() -> confirmClose(rest.subList(1, rest.size()), then));
        }
    }

    /** Every tab is pulsed, so that a play goes on behind another tab. */
    void pulse(long now) {
        List.copyOf(tabs.values()).forEach(tab -> tab.pulse(now));
        new Reporter(active().document().messages()).attempt(project().tasks()::pulse);
    }

    boolean isBusy() {
        return project().tasks().label().isPresent()
                || tabs.values().stream()
                        .flatMap(tab -> tab.workspaceIfMade().stream())
                        .anyMatch(Workspace::isBusy);
    }

    /** Closes the documents and the project without asking. Their tabs stay until {@link #removeTabs}. */
    void closeProject() {
        tabs.values().forEach(DocumentTab::close);
        project().close();
    }

    /** Call this once another project's tab is there. */
    void removeTabs() {
        tabs.values().forEach(tab -> area.remove(tab.slot()));
    }

    private void remove(DocumentTab tab) {
        area.remove(tab.slot());
        tabs.remove(tab.document());
        tab.close();
    }

    private void updateCloseButtons() {
        tabs.values().forEach(tab -> tab.slot().setClosable(tabs.size() > 1));
    }

    private List<MenuItem> menuOf(DocumentTab tab) {
        List<MenuItem> items = List.of(
                Widgets.item(TabActions.CLOSE.label(), () -> close(List.of(tab))),
                Widgets.item(TabActions.CLOSE_OTHERS.label(), () -> closeAllBut(tab)),
                Widgets.item(TabActions.SPLIT.label(), () -> moveToNextGroup(tab)));
        items.forEach(item -> item.setDisable(tabs.size() == 1));
        return items;
    }

    void closeAllBut(DocumentTab stays) {
        close(all().stream().filter(tab -> tab != stays).toList());
    }
}
