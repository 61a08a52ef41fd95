package dev.fermata.editor.panel.problems;

import dev.fermata.editor.model.ProjectFiles;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.check.Mend;
import dev.fermata.runtime.check.Problem;
import dev.fermata.runtime.check.ProblemList;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The project's problems that match a filter, with the way to each and its mend. */
final class ProblemsModel {
    private final OpenProject project;
    private final ProblemList problems;
    private final ProjectFiles files;
    private final Desktop desktop;
    private final Consumer<Message> goTo;
    private final Reporter reporter;
    private final StringProperty filter = new SimpleStringProperty("");
    private final Trigger changed = new Trigger();

    ProblemsModel(
            OpenProject project,
            ProblemList problems,
            ProjectFiles files,
            Desktop desktop,
            Consumer<Message> goTo,
            Reporter reporter,
            Updates updates) {
        this.project = project;
        this.problems = problems;
        this.files = files;
        this.desktop = desktop;
        this.goTo = goTo;
        this.reporter = reporter;
        updates.add(changed::emit).on(problems.changed()).on(filter);
    }

    Trigger changed() {
        return changed;
    }

    /** It matches any part of a problem's place or text, in any case. */
    StringProperty filter() {
        return filter;
    }

    int count() {
        return all().size();
    }

    List<Problem> rows() {
        String query = filter.get().strip().toLowerCase(Locale.ROOT);
        return all().stream()
                .filter(problem -> (placeOf(problem) + " " + problem.message().text())
                        .toLowerCase(Locale.ROOT)
                        .contains(query))
                .toList();
    }

    /** Says why there are no rows. */
    String emptyText() {
        if (problems.all().isEmpty()) {
            return "Checking the project…";
        }
        return count() == 0
                ? "Nothing is broken. Missing files, broken links and compile errors would be listed here."
                : "Nothing matches.";
    }

    String placeOf(Problem problem) {
        Message message = problem.message();
        Path file = message.file();
        return file == null ? "" : project.folder().relative(file) + (message.line() > 0 ? ":" + message.line() : "");
    }

    void goTo(Problem problem) {
        reporter.attempt(() -> goTo.accept(problem.message()));
    }

    void mend(Problem problem) {
        problem.mend().ifPresent(mend -> reporter.attempt(() -> apply(mend)));
    }

    /** The entries of a problem's context menu. A missing file can always be located by hand. */
    List<MenuEntry> commandsOf(Problem problem) {
        List<MenuEntry> entries = new ArrayList<>(List.of(new MenuEntry("Go to it", () -> goTo(problem))));
        problem.mend().ifPresent(mend -> entries.add(new MenuEntry(mend.label(), () -> mend(problem))));
        if (problem.mend().orElse(null) instanceof Mend.Relink guess) {
            Mend locate = new Mend.Locate(guess.from());
            entries.add(new MenuEntry(locate.label(), () -> reporter.attempt(() -> apply(locate))));
        }
        return entries;
    }

    void relink(Relocation relocation) {
        files.moves().relink(relocation);
    }

    private List<Problem> all() {
        return problems.all().orElse(List.of());
    }

    private void apply(Mend mend) {
        if (mend instanceof Mend.Relink relink) {
            relink(Relocation.of(relink.from(), relink.to()));
        } else if (mend instanceof Mend.SetValue value) {
            value.apply(project, files.edits());
        } else {
            locate(((Mend.Locate) mend).path());
        }
    }

    /** A file from outside is copied to the folder in which the missing one was. */
    private void locate(String path) {
        Project folder = project.folder();
        String name = Relocation.nameOf(path);
        String pattern = "*" + (name.contains(".") ? name.substring(name.lastIndexOf('.')) : "");
        for (Path file : desktop.chooseFiles("Where is " + name + "?", folder.root(), false, pattern)) {
            String home = folder.contains(folder.resolveExactly(path)) ? Relocation.folderOf(path) : "";
            String found = folder.importFile(file, home);
            if (found.equals(path)) {
                project.refreshAll();
            } else {
                relink(Relocation.of(path, found));
            }
        }
    }
}
