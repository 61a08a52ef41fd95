package dev.fermata.editor.help;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/**
 * One Markdown file of the manual, cut at its headings.
 *
 * @param file its name, such as {@code tiles.md}
 */
record ManualPage(String file, List<Section> sections) {
    /**
     * A heading and the blocks up to the next one.
     *
     * @param anchor what a link gives after its {@code #}
     */
    record Section(String file, String anchor, String title, int level, List<Node> blocks) {
        String text() {
            return blocks.stream().map(ManualPage::textOf).collect(Collectors.joining(" "));
        }
    }

    static ManualPage read(Path file) {
        String name = Folders.name(file);
        List<Section> sections = new ArrayList<>();
        for (Node block : children(parse(file)).toList()) {
            if (block instanceof Heading heading) {
                String title = textOf(heading);
                sections.add(new Section(name, anchorOf(title), title, heading.getLevel(), new ArrayList<>()));
            } else if (sections.isEmpty()) {
                sections.add(new Section(name, "", name, 1, new ArrayList<>()));
            }
            sections.get(sections.size() - 1).blocks().add(block);
        }
        return new ManualPage(name, sections);
    }

    static Node parse(Path file) {
        return Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .build()
                .parse(TextFile.read(file));
    }

    static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    /** The node and all that is in it, in reading order. */
    static Stream<Node> subtree(Node node) {
        return Stream.concat(Stream.of(node), children(node).flatMap(ManualPage::subtree));
    }

    static String textOf(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        }
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        if (node instanceof FencedCodeBlock code) {
            return code.getLiteral();
        }
        return node.getFirstChild() == null
                ? " "
                : children(node).map(ManualPage::textOf).collect(Collectors.joining());
    }

    /** As code hosts make it, so that the same links work there. */
    private static String anchorOf(String title) {
        return title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} _-]", "")
                .replace(' ', '-');
    }
}
