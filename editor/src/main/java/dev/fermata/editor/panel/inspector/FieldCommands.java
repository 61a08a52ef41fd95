package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.List;

/** The debugger's commands for a field. */
record FieldCommands(PlayMode playMode, Navigation navigation, Reporter reporter) {
    List<MenuEntry> of(InspectedField field) {
        return of(field.valuePath(), field.values().stream().findFirst().orElse(Value.NONE));
    }

    List<MenuEntry> of(ValuePath path, Value value) {
        boolean inPlay = playMode.current().isPresent();
        return List.of(
                entry("Who changed this?", inPlay, () -> tellWhoChanged(path)),
                entry(
                        "Find when this is…",
                        inPlay && !(value instanceof Fields || value instanceof Value.Items),
                        () -> navigation.searchHistory.emit(path + " == " + LineHit.show(value))),
                entry(
                        playMode.plots().contains(path) ? "Remove its curve" : "Plot on the timeline",
                        value instanceof Value.Num || value instanceof Value.Bool,
                        () -> togglePlot(path)),
                entry("Pause when this changes", true, () -> pauseOnChange(path)));
    }

    private void tellWhoChanged(ValuePath path) {
        navigation.showWhy.emit();
        playMode.current().ifPresent(play -> play.queries().tellWhy(path));
    }

    private void togglePlot(ValuePath path) {
        if (!playMode.plots().remove(path)) {
            playMode.plots().add(path);
        }
    }

    private void pauseOnChange(ValuePath path) {
        playMode.pausepoints().add(new Pausepoint.OnChange(path));
        reporter.report(Message.info("it will pause when " + path + " changes"));
    }

    private MenuEntry entry(String label, boolean enabled, Runnable action) {
        return new MenuEntry(label, enabled, () -> reporter.attempt(action));
    }
}
