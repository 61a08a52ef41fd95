package dev.fermata.editor.panel.script;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.SearchableMenu;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.scene.NewScript;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.LineMap;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** The open scripts, and beside them what the last pausepoint saw. */
public final class ScriptPanel extends BorderPane {
    /** The line that a hit or a call was on, and the text that it was counted in. */
    private record Paused(long frame, SourceLine place, String text) {}

    private final Session session;
    private final List<ScriptTab> tabs = new ArrayList<>();
    private final HBox titles = new HBox();
    private final FindBar find = new FindBar(() -> chosen().map(tab -> tab.script.code));
    private final HitTree hits = new HitTree(this::follow);
    private final StackPane body = new StackPane();
    private final Label empty = Widgets.hint(
            "Open a script from the list above, or press + for a new one. Click a line's number for a pausepoint.");
    private final Trigger wanted = new Trigger();
    private final Changed hitsChanged = new Changed();
    private final Changed built = new Changed();
    private final Changed pausedMoved = new Changed();
    private Map<Path, ProbedFile> filesOfHits = Map.of();
    private Optional<Paused> paused = Optional.empty();
    private int pausedLine;

    public ScriptPanel(Session session) {
        this.session = session;
        Actions actions = session.actions();
        actions.bind(SharedActions.NEW_SCRIPT, this::create);
        actions.bind(ScriptActions.FIND_IN_SCRIPT, () -> {
                    wanted.emit();
                    find.open();
                })
                .enabledWhen(() -> chosen().isPresent());
        actions.bind(
                        ScriptActions.TOGGLE_PAUSEPOINT,
                        () -> chosen().ifPresent(tab -> tab.gutter.toggle(tab.script.code.getCurrentParagraph() + 1)))
                .enabledWhen(() -> isVisible() && chosen().isPresent());
        session.scriptDesk()
                .wanted()
                .connect(place -> session.attempt(() -> open(place).script.code.requestFocus()));
        session.scriptDesk().recovered().connect(draft -> {
            OpenScript script = open(new SourceLine(draft.file(), 0)).script;
            script.code.replaceText(draft.text());
            script.commit();
        });
        SearchableMenu list = new SearchableMenu("Open a script", this::choices);
        list.setAccessibleText("Open a script");
        list.setId("open-script");

        list.setMinWidth(USE_PREF_SIZE);
        titles.setMinWidth(0);
        find.setMinWidth(USE_PREF_SIZE);
        body.getChildren().add(empty);
        body.setMinSize(0, 0);
        hits.prefWidthProperty().bind(widthProperty().multiply(0.36));
        setTop(Widgets.styled(new HBox(list, titles, Widgets.spacer(), find), "cells", "script-bar"));
        setCenter(body);
        setId("scripts");
    }

    /** Emitted when it should come to the front. */
    public Trigger wanted() {
        return wanted;
    }

    public void refresh() {
        if (built.since(
                session.bench().scripts().latest(), session.bench().scripts().isCompiling())) {
            tabs.forEach(tab -> tab.script.checkDisk());
        }
        List<LineHit> latest = session.play().map(Play::hits).orElse(List.of());
        if (hitsChanged.since(System.identityHashCode(latest))) {
            filesOfHits = session.bench().pausepoints().files();
            hits.show(latest);
            paused = Optional.empty();
            latest.stream()
                    .findFirst()
                    .ifPresent(first ->
                            session.attempt(() -> showLine(first, first.point().place())));
        }
        boolean still = session.mode() == LoopState.Mode.PAUSED;
        setRight(still && !latest.isEmpty() ? hits : null);
        tabs.forEach(tab -> tab.refreshTitle(chosen().equals(Optional.of(tab))));
        chosen().filter(tab -> isVisible())
                .ifPresent(tab -> tab.refresh(pausedLineIn(
                        tab.script,
                        paused.filter(each -> still
                                && each.frame()
                                        == session.bench().loop().state().frame()
                                && each.place().file().equals(tab.script.file)))));
    }

    private int pausedLineIn(OpenScript script, Optional<Paused> shown) {
        if (pausedMoved.since(shown, script.code.revision())) {
            pausedLine = shown.map(each -> new LineMap(each.text(), script.code.getText())
                            .follow(each.place().line()))
                    .orElse(0);
        }
        return pausedLine;
    }

    private void follow(HitTree.Row row) {
        if (!row.hit().entity().equals(World.ROOT)) {
            session.selection().set(row.hit().entity());
        }
        session.attempt(() -> showLine(row.hit(), row.place()));
    }

    /** It leaves the keyboard where it is, so that a held game key types nothing. */
    private void showLine(LineHit hit, SourceLine place) {
        paused = Optional.ofNullable(filesOfHits.get(place.file()))
                .map(file -> new Paused(hit.frame(), place, file.text()));
        boolean typing = chosen().filter(tab -> tab.script.code.isFocused() && tab.script.isUnsaved())
                .isPresent();
        if (!typing) {
            open(place);
        }
    }

    private ScriptTab open(SourceLine place) {
        ScriptTab tab = tabs.stream()
                .filter(each -> each.script.file.equals(place.file()))
                .findFirst()
                .orElseGet(() -> {
                    ScriptTab added = new ScriptTab(session, place.file(), this::choose, this::close);
                    tabs.add(added);
                    titles.getChildren().add(added.title);
                    return added;
                });
        choose(tab);
        wanted.emit();
        if (place.line() > 0) {
            tab.script.code.show(place.line());
        }
        return tab;
    }

    private void choose(ScriptTab tab) {
        if (!chosen().equals(Optional.of(tab))) {
            body.getChildren().setAll(tab);
        }
    }

    /** One that couldn't be saved stays open, and says why. */
    private void close(ScriptTab tab) {
        tab.script.commit();
        if (tab.script.isUnsaved()) {
            choose(tab);
            return;
        }
        tabs.remove(tab);
        titles.getChildren().remove(tab.title);
        if (chosen().equals(Optional.of(tab))) {
            body.getChildren().setAll(tabs.isEmpty() ? empty : tabs.get(tabs.size() - 1));
        }
    }

    private Optional<ScriptTab> chosen() {
        return body.getChildren().stream()
                .filter(ScriptTab.class::isInstance)
                .map(ScriptTab.class::cast)
                .findFirst();
    }

    private List<MenuEntry> choices() {
        Project project = session.bench().project();
        Stream<MenuEntry> scripts = session.assets().all().stream()
                .filter(asset -> asset.kind() == Asset.Kind.SCRIPT)
                .map(asset -> new MenuEntry(
                        asset.path().replaceFirst("^scripts/", ""),
                        () -> session.scriptDesk().open(project.resolve(asset.path()), 0)));
        return Stream.concat(
                        scripts,
                        Stream.of(new MenuEntry(
                                SharedActions.NEW_SCRIPT.label(),
                                session.actions().get(SharedActions.NEW_SCRIPT)::run)))
                .toList();
    }

    private void create() {
        CheckBox attach = new CheckBox("Add it to the selection");
        attach.setSelected(!session.selected().isEmpty());
        attach.setDisable(session.selected().isEmpty());
        session.dialogs().askName("New script", "MyScript", attach, name -> {
            Path file = NewScript.create(session.bench().project(), name);
            session.bench().scripts().refresh();
            session.assets().rescan();
            if (attach.isSelected()) {
                session.context().placer().addScript(name, session.selected());
            }
            // Once the dialog has given the focus back.
            Platform.runLater(() -> session.scriptDesk().open(file, 0));
        });
    }
}
