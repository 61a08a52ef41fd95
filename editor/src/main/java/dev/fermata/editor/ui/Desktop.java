package dev.fermata.editor.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What the editor asks of the operating system. Tests have no native dialogs, and put their own answers here. */
public interface Desktop {
    OperatingSystem system();

    /** Asks for files that match patterns such as {@code *.png}. The list is empty if the user cancels. */
    List<Path> chooseFiles(String title, Path folder, boolean several, String... patterns);

    Optional<Path> chooseFolder(String title, Path folder);

    Optional<Path> chooseSaveFile(String title, Path suggestion);

    /** Opens a file in the program that the system has for it. */
    void open(Path file);

    /** Finds a program by its path, or by its name on the search path. */
    Optional<Path> findProgram(String name);

    /** Starts a program without a shell, and doesn't wait for it. */
    void start(Path program, List<String> arguments);
}
