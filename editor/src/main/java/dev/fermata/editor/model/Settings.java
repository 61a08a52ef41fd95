package dev.fermata.editor.model;

import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.action.Keymap;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.jspecify.annotations.Nullable;

/** What the editor remembers between runs. A setting is a named property, whose default is given where it is used. */
public final class Settings {
    private static final String RECENT = "recent";
    private static final String TRUSTED = "trusted";
    private static final String KEYS = "keys";
    private static final int MOST_RECENT = 10;

    /** A number outside these was typed into the file, and is no size that the editor can work with. */
    private static final double LEAST_NUMBER = 0.01;

    private static final double GREATEST_NUMBER = 1e9;

    private final Path file;
    private final Map<String, BooleanProperty> flags = new HashMap<>();
    private final Map<String, DoubleProperty> numbers = new HashMap<>();
    private final Trigger changed = new Trigger();
    private Fields values;
    private Fields saved;
    private Keymap keymap;
    private Optional<Message> problem = Optional.empty();

    /** The name that a file which couldn't be read gets before it is replaced. */
    private Optional<Path> backup = Optional.empty();

    /** A file that is missing or damaged gives the defaults. */
    public Settings(UserFolders folders) {
        file = folders.settings().resolve("settings.json");
        try {
            values = read();
        } catch (BadInput unreadable) {
            values = Format.header();
            if (Files.exists(file)) {
                Path keptAs = Folders.unusedPath(file.resolveSibling("settings-damaged.json"));
                Message why = unreadable.problem();
                backup = Optional.of(keptAs);
                problem = Optional.of(why.asWarning()
                        .withText(why.text() + "; the editor begins with its defaults, and keeps this file as "
                                + Folders.name(keptAs)));
            }
        }
        saved = values;
        keymap = Keymap.of(value(KEYS));
    }

    /** Why the file couldn't be read. */
    public Optional<Message> problem() {
        return problem;
    }

    /** Emitted when any setting has changed. */
    public Trigger changed() {
        return changed;
    }

    public BooleanProperty flag(String name, boolean initial) {
        return flags.computeIfAbsent(name, unused -> {
            BooleanProperty property =
                    new SimpleBooleanProperty(values.get(name) instanceof Value.Bool stored ? stored.value() : initial);
            property.subscribe((was, now) -> set(values.with(name, Value.of(now))));
            return property;
        });
    }

    public DoubleProperty number(String name, double initial) {
        return numbers.computeIfAbsent(name, unused -> {
            DoubleProperty property = new SimpleDoubleProperty(
                    values.get(name) instanceof Value.Num stored
                                    && stored.value() >= LEAST_NUMBER
                                    && stored.value() <= GREATEST_NUMBER
                            ? stored.value()
                            : initial);
            property.subscribe((was, now) -> set(values.with(name, Value.of(now.doubleValue()))));
            return property;
        });
    }

    public BooleanProperty lightTheme() {
        return flag("lightTheme", false);
    }

    /** The size of a grid cell, in pixels of the world. */
    public DoubleProperty gridSize() {
        return number("gridSize", 16);
    }

    public BooleanProperty showGrid() {
        return flag("showGrid", true);
    }

    /** The opacity of the grid's ordinary lines. */
    public DoubleProperty gridOpacity() {
        return number("gridOpacity", 0.11);
    }

    public Keymap keymap() {
        return keymap;
    }

    public void setKeymap(Keymap next) {
        keymap = next;
        setValue(KEYS, next.equals(Keymap.DEFAULT) ? null : next.toValue());
    }

    /** Whether every scroll pans a view, where the wheel would otherwise zoom. */
    public BooleanProperty scrollPans() {
        return flag("scrollPans", false);
    }

    public Theme theme() {
        return lightTheme().get() ? Theme.LIGHT : Theme.DARK;
    }

    /** The recently opened scenes, the latest first. */
    public List<Path> recent() {
        return texts(values, RECENT).flatMap(Settings::pathOf).toList();
    }

    /** The projects of the recent scenes, the latest first. */
    public List<Project> recentProjects() {
        return recent().stream().map(Project::of).distinct().toList();
    }

    public void addRecent(Path scene) {
        setTexts(
                RECENT,
                Stream.concat(Stream.of(scene.toString()), texts(merged(), RECENT))
                        .distinct()
                        .limit(MOST_RECENT));
    }

    public boolean isTrusted(Project project) {
        return texts(values, TRUSTED).anyMatch(project.root().toString()::equals);
    }

    public void trust(Project project) {
        setTexts(
                TRUSTED,
                Stream.concat(texts(merged(), TRUSTED), Stream.of(project.root().toString()))
                        .distinct());
    }

    /** Returns {@link Value#NONE} if there is no such setting. */
    public Value value(String name) {
        return values.getOr(name, Value.NONE);
    }

    /** Stores a setting, or removes it if the value is null. */
    public void setValue(String name, @Nullable Value value) {
        set(values.with(name, value));
    }

    /** Writes the file if anything has changed. A failure is thrown once for each change. */
    public void save() {
        if (!values.equals(saved)) {
            Fields merged = merged();
            saved = values;
            keepUnreadableFile();
            SafeFile.write(file, JsonWriter.file(merged.sorted(), 1));
        }
    }

    private Fields read() {
        return TextFile.json(file).read(AnyType::fieldsOf);
    }

    /** The file's settings with the unsaved changes, since another editor may have written it meanwhile. */
    private Fields merged() {
        try {
            return read().filter((name, value) -> values.get(name) != null || saved.get(name) == null)
                    .withAll(values.filter((name, value) -> !value.equals(saved.get(name))));
        } catch (BadInput missingOrDamaged) {
            return values;
        }
    }

    private void keepUnreadableFile() {
        try {
            if (backup.isPresent() && Files.exists(file)) {
                Files.move(file, backup.get());
            }
            backup = Optional.empty();
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be renamed, so the settings aren't saved", failure);
        }
    }

    /** Empty for a text that is no path here, such as one from another system. */
    private static Stream<Path> pathOf(String text) {
        try {
            return Stream.of(Path.of(text));
        } catch (InvalidPathException notAPath) {
            return Stream.empty();
        }
    }

    private static Stream<String> texts(Fields settings, String name) {
        return settings.get(name) instanceof Value.Items list
                ? list.items().stream().filter(Value.Str.class::isInstance).map(TextType::of)
                : Stream.empty();
    }

    private void setTexts(String name, Stream<String> texts) {
        set(values.with(name, Value.Items.of(texts.map(Value::of))));
    }

    private void set(Fields next) {
        values = next;
        changed.emit();
    }
}
