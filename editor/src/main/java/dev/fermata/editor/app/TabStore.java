package dev.fermata.editor.app;

import dev.fermata.editor.model.Settings;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Remembers a project's tabs in the user's settings, and opens them again. */
final class TabStore {
    /** A file as it was read in the background, or else why it couldn't be. */
    private record Read(Optional<ParsedScene> content, Optional<Message> problem) {}

    private final DocumentTabs tabs;
    private final Settings settings;
    private final Project project;
    private final String key;
    private boolean restoring;

    TabStore(DocumentTabs tabs, Settings settings) {
        this.tabs = tabs;
        this.settings = settings;
        project = tabs.project().folder();
        key = "tabs in " + project.root();
    }

    /**
     * Reads the files of the last session's tabs in the background, and then gives them their places again.
     *
     * @param opened the file that is opened anyway
     */
    void restore(Path opened, Runnable then) {
        Fields stored = settings.value(key) instanceof Fields fields ? fields : Fields.EMPTY;
        List<List<String>> groups =
                items(stored.get("groups")).map(TabStore::texts).toList();
        List<String> others = groups.stream()
                .flatMap(List::stream)
                .distinct()
                .filter(path -> !path.equals(project.relative(opened)))
                .toList();
        if (others.isEmpty()) {
            return;
        }
        restoring = true;
        tabs.project()
                .tasks()
                .start("Opening the tabs", () -> others.stream().map(this::read).toList(), files -> {
                    files.forEach(file -> {
                        file.content().ifPresent(tabs::add);
                        file.problem().ifPresent(tabs.active().document().messages()::emit);
                    });
                    arrange(groups, texts(stored.get("front")));
                    restoring = false;
                    then.run();
                });
    }

    /** Stores the tabs if they have changed. */
    void store() {
        if (restoring) {
            return;
        }
        Value present = Fields.of(
                        "groups", Value.Items.of(tabs.groups().stream().map(group -> paths(group.stream()))))
                .with(
                        "front",
                        paths(tabs.all().stream().filter(tab -> tab.slot().isSelected())));
        if (!present.equals(settings.value(key))) {
            settings.setValue(key, present);
        }
    }

    private void arrange(List<List<String>> stored, List<String> front) {
        List<DocumentTab> unplaced = new ArrayList<>(tabs.all());
        List<List<DocumentTab>> groups = new ArrayList<>();
        for (List<String> paths : stored) {
            List<DocumentTab> group = paths.stream()
                    .flatMap(path -> List.copyOf(unplaced).stream()
                            .filter(tab -> pathOf(tab).equals(path)))
                    .filter(unplaced::remove)
                    .collect(Collectors.toCollection(ArrayList::new));
            groups.add(group);
        }
        groups.get(0).addAll(unplaced);
        groups.removeIf(List::isEmpty);
        tabs.arrange(groups, tab -> front.contains(pathOf(tab)));
    }

    private Read read(String path) {
        try {
            return new Read(Optional.of(ParsedScene.readDocument(project.resolve(path))), Optional.empty());
        } catch (BadInput unreadable) {
            Message why = unreadable.problem();
            return new Read(
                    Optional.empty(),
                    Optional.of(
                            Message.warning(why.text() + "; its tab is closed").at(why.file(), why.line())));
        }
    }

    private Value paths(Stream<DocumentTab> listed) {
        return Value.Items.of(listed.map(tab -> Value.of(pathOf(tab))));
    }

    private String pathOf(DocumentTab tab) {
        return project.relative(tab.document().file());
    }

    private static List<String> texts(@Nullable Value list) {
        return items(list).filter(Value.Str.class::isInstance).map(TextType::of).toList();
    }

    private static Stream<Value> items(@Nullable Value list) {
        return list instanceof Value.Items stored ? stored.items().stream() : Stream.empty();
    }
}
