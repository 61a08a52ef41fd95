package dev.fermata.editor.model;

import dev.fermata.editor.ui.Desktop;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a file at a line in the user's own editor or IDE. */
public record ExternalEditor(Settings settings, Desktop desktop) {
    /** An editor whose command line is known. */
    public record Preset(String name, String command) {
        String program() {
            return words(command).get(0);
        }
    }

    /** While the user has set no command, the first of these that is installed is used. */
    public static final List<Preset> PRESETS = List.of(
            new Preset("IntelliJ IDEA", "idea {project} --line {line} {file}"),
            new Preset("VS Code", "code {project} --goto {file}:{line}"),
            new Preset("VSCodium", "codium {project} --goto {file}:{line}"),
            new Preset("Eclipse", "eclipse --launcher.openFile {file}:{line}"),
            new Preset("NetBeans", "netbeans --open {file}:{line}"),
            new Preset("Sublime Text", "subl {project} {file}:{line}"));

    private static final String SETTING = "externalEditor";
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(project|file|line)}");

    /** Windows runs a batch file through its shell, which would read these characters in a path as commands. */
    private static final Pattern SHELL_SYNTAX = Pattern.compile("[&|<>^%!\"]");

    /** What the user has set; empty to use whichever editor is installed. */
    public String command() {
        return settings.value(SETTING) instanceof Value.Str text ? text.value().strip() : "";
    }

    public void setCommand(String command) {
        settings.setValue(SETTING, command.isBlank() ? null : Value.of(command.strip()));
    }

    public Optional<Preset> installed() {
        return PRESETS.stream()
                .filter(preset -> desktop.findProgram(preset.program()).isPresent())
                .findFirst();
    }

    /** What is wrong with the command that the user has set. */
    public Optional<String> problem() {
        return words(command()).stream()
                .findFirst()
                .filter(program -> desktop.findProgram(program).isEmpty())
                .map(program -> "\"" + program + "\" wasn't found. Give its whole path, in quotes if it has spaces.");
    }

    /** Throws {@link BadInput} if there is no editor to start. */
    public void open(Project project, SourceLine place) {
        String command = command().isEmpty() ? installed().map(Preset::command).orElse("") : command();
        if (command.isEmpty()) {
            throw new BadInput("No IDE was found. Choose yours under Edit > Preferences.");
        }
        List<String> words = words(command.contains("{file}") ? command : command + " {file}");
        Path program = desktop.findProgram(words.get(0))
                .orElseThrow(() -> new BadInput(
                        "\"" + words.get(0) + "\" wasn't found. Choose your IDE under Edit > Preferences."));
        Map<String, String> values = Map.of(
                "project", project.root().toString(),
                "file", place.file().toAbsolutePath().toString(),
                "line", String.valueOf(Math.max(1, place.line())));
        if (Folders.name(program).matches("(?i).*\\.(cmd|bat)")
                && values.values().stream().anyMatch(SHELL_SYNTAX.asPredicate())) {
            throw new BadInput(
                    place.file(), 0, "a path with one of & ^ % ! can't be given to " + Folders.name(program));
        }
        desktop.start(
                program,
                words.stream()
                        .skip(1)
                        .map(word -> PLACEHOLDER
                                .matcher(word)
                                .replaceAll(name -> Matcher.quoteReplacement(values.getOrDefault(name.group(1), ""))))
                        .toList());
    }

    /** Splits at spaces outside quotes. Paths are filled in afterwards, so that each stays one word. */
    private static List<String> words(String command) {
        return WORD.matcher(command)
                .results()
                .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                .toList();
    }
}
