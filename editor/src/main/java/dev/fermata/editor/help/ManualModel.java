package dev.fermata.editor.help;

import dev.fermata.editor.help.ManualPage.Section;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.commonmark.node.Link;

/** The manual's pages, the section that is being read, and the way back from it. */
final class ManualModel {
    private final Map<String, ManualPage> pages = new LinkedHashMap<>();
    private final Deque<Section> before = new ArrayDeque<>();
    private final Deque<Section> after = new ArrayDeque<>();
    private final Trigger changed = new Trigger();
    private Section current;

    /** Reads the pages, in the order of the tables in the README beside the folder. */
    ManualModel(Path folder) {
        List<String> listed = listedIn(folder.resolveSibling("README.md"));
        Folders.files(folder).stream()
                .filter(file -> Folders.name(file).endsWith(".md") && folder.equals(file.getParent()))
                .map(ManualPage::read)
                .filter(page -> !page.sections().isEmpty())
                .sorted(Comparator.comparingInt(
                        page -> listed.contains(page.file()) ? listed.indexOf(page.file()) : listed.size()))
                .forEach(page -> pages.put(page.file(), page));
        current = sections().findFirst().orElseThrow(() -> new BadInput(folder, 0, "the manual isn't here"));
    }

    Trigger changed() {
        return changed;
    }

    Section current() {
        return current;
    }

    ManualPage page() {
        return pageOf(current);
    }

    ManualPage pageOf(Section section) {
        return Objects.requireNonNull(pages.get(section.file()));
    }

    Stream<Section> sections() {
        return pages.values().stream().flatMap(page -> page.sections().stream());
    }

    /** Each page's title, with the headings of the page that is being read. */
    List<Section> contents() {
        return sections()
                .filter(section -> section.level() == 1 || section.file().equals(current.file()))
                .toList();
    }

    /** The sections that have all the words. Those with the words in their heading come first. */
    List<Section> search(String query) {
        List<String> words = words(query);
        Predicate<String> hasAll = text -> words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
        return sections()
                .filter(section -> hasAll.test(section.text()))
                .sorted(Comparator.comparing(section -> !hasAll.test(section.title())))
                .toList();
    }

    static List<String> words(String query) {
        return query.isBlank()
                ? List.of()
                : List.of(query.toLowerCase(Locale.ROOT).strip().split("\\s+"));
    }

    /** Where a link in a page leads. It is empty for one that leaves the manual. */
    Optional<Section> target(String file, String link) {
        String[] parts = link.split("#", 2);
        return Stream.ofNullable(pages.get(parts[0].isEmpty() ? file : parts[0]))
                .flatMap(page -> page.sections().stream())
                .filter(section -> parts.length == 1 || section.anchor().equals(parts[1]))
                .findFirst();
    }

    void go(Section section) {
        if (section != current) {
            before.push(current);
            after.clear();
            current = section;
        }
        changed.emit();
    }

    boolean canMove(boolean forward) {
        return !(forward ? after : before).isEmpty();
    }

    /** Goes back or forward through the sections that were visited. */
    void move(boolean forward) {
        if (canMove(forward)) {
            (forward ? before : after).push(current);
            current = (forward ? after : before).pop();
            changed.emit();
        }
    }

    private static List<String> listedIn(Path readme) {
        return !Files.isRegularFile(readme)
                ? List.of()
                : ManualPage.subtree(ManualPage.parse(readme))
                        .filter(node -> node instanceof Link
                                && node.getParent() instanceof org.commonmark.ext.gfm.tables.TableCell)
                        .map(link -> ((Link) link).getDestination().replaceFirst("^docs/", ""))
                        .toList();
    }
}
