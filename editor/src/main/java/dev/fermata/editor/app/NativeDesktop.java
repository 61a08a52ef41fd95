package dev.fermata.editor.app;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The system's own file dialogs and programs. */
record NativeDesktop(Window owner) implements Desktop {
    @Override
    public OperatingSystem system() {
        return OperatingSystem.current();
    }

    @Override
    public List<Path> chooseFiles(String title, Path folder, boolean several, String... patterns) {
        FileChooser chooser = chooser(title, folder);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns));
        Stream<File> files = several
                ? Stream.ofNullable(chooser.showOpenMultipleDialog(owner)).flatMap(List::stream)
                : Stream.ofNullable(chooser.showOpenDialog(owner));
        return files.map(File::toPath).toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path folder) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(Files.isDirectory(folder) ? folder.toFile() : null);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> chooseSaveFile(String title, Path suggestion) {
        FileChooser chooser = chooser(title, requireNonNull(suggestion.getParent()));
        chooser.setInitialFileName(Folders.name(suggestion));
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public void open(Path file) {
        String opener = switch (system()) {
            case WINDOWS -> "explorer";
            case MAC -> "open";
            case LINUX -> "xdg-open";
        };
        start(
                findProgram(opener)
                        .orElseThrow(() -> new BadInput(
                                file, 0, "can't be opened from here, because " + opener + " isn't installed")),
                List.of(file.toAbsolutePath().toString()));
    }

    @Override
    public Optional<Path> findProgram(String name) {
        String searchPath = Objects.requireNonNullElse(System.getenv("PATH"), "");
        // A program that the Finder starts doesn't get the search path of the user's shell.
        String more = system() == OperatingSystem.MAC ? ":/usr/local/bin:/opt/homebrew/bin" : "";
        List<String> endings = system() == OperatingSystem.WINDOWS ? List.of(".exe", ".cmd", ".bat", "") : List.of("");
        Stream<File> places = new File(name).isAbsolute()
                ? Stream.of(new File(name))
                : Arrays.stream((searchPath + more).split(File.pathSeparator))
                        .map(folder -> new File(folder, name))
                        .filter(File::isAbsolute);
        return places.flatMap(place -> endings.stream().map(ending -> new File(place + ending)))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    @Override
    public void start(Path program, List<String> arguments) {
        try {
            new ProcessBuilder(Stream.concat(Stream.of(program.toString()), arguments.stream())
                            .toList())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException failure) {
            throw BadInput.of(program, "can't be started", failure);
        }
    }

    private static FileChooser chooser(String title, Path folder) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(Files.isDirectory(folder) ? folder.toFile() : null);
        return chooser;
    }
}
