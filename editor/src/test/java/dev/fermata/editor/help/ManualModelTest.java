package dev.fermata.editor.help;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.scene.NewProject;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Link;
import org.junit.jupiter.api.Test;

class ManualModelTest {
    private final ManualModel model =
            new ManualModel(NewProject.installedSamples().resolveSibling("docs"));

    @Test
    void everyLinkWithinTheManualLeadsToASection() {
        List<String> links = new ArrayList<>();
        List<String> broken = new ArrayList<>();
        model.sections()
                .forEach(section -> section.blocks().stream()
                        .flatMap(ManualPage::subtree)
                        .filter(Link.class::isInstance)
                        .map(link -> ((Link) link).getDestination())
                        .filter(link -> !link.contains("/"))
                        .forEach(link -> (model.target(section.file(), link).isPresent() ? links : broken)
                                .add(section.file() + ": " + link)));

        assertThat(links).isNotEmpty();
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeListsEachPageOnceAndItsLinksLeadToSections() {
        List<Link> links = ManualPage.subtree(
                        ManualPage.parse(NewProject.installedSamples().resolveSibling("README.md")))
                .filter(node ->
                        node instanceof Link link && link.getDestination().startsWith("docs/"))
                .map(Link.class::cast)
                .toList();

        assertThat(links)
                .map(link -> link.getDestination().substring("docs/".length()))
                .allMatch(link -> model.target("", link).isPresent());
        assertThat(links)
                .filteredOn(link -> link.getParent() instanceof TableCell)
                .map(Link::getDestination)
                .isEqualTo(model.sections()
                        .map(section -> "docs/" + section.file())
                        .distinct()
                        .toList());
    }

    @Test
    void aSearchLeadsToASectionAndBackLeadsHome() {
        model.go(model.search("ASEPRITE files").get(0));
        assertThat(model.current().title()).isEqualTo("Aseprite files");

        model.move(false);
        assertThat(model.current().file()).isEqualTo("getting-started.md");
        assertThat(model.canMove(true)).isTrue();
    }
}
