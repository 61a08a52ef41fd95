package dev.fermata.editor.help;

import dev.fermata.editor.ui.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/**
 * Makes controls of Markdown's blocks.
 *
 * @param links gives what a click on a link does, or nothing for a link that is shown as plain text
 * @param marked words in lower case that stand out, such as those of a search
 */
record MarkdownView(Function<String, Optional<Runnable>> links, List<String> marked) {
    /** A table's column is sized for at most this many characters, so that one long cell doesn't squeeze the others. */
    private static final int WIDEST_COLUMN = 70;

    VBox blocks(Stream<Node> blocks) {
        return Widgets.styled(new VBox(blocks.map(this::block).toArray(Region[]::new)), "blocks");
    }

    private Region block(Node block) {
        if (block instanceof Heading heading) {
            return Widgets.styled(flow(block), "heading", "heading-" + heading.getLevel());
        }
        if (block instanceof Paragraph) {
            return flow(block);
        }
        if (block instanceof FencedCodeBlock code) {
            return code(code.getLiteral().stripTrailing());
        }
        if (block instanceof ListBlock) {
            return list(block);
        }
        return block instanceof TableBlock ? table(block) : blocks(ManualPage.children(block));
    }

    private static Region code(String text) {
        Button copy = Widgets.iconButton(MaterialDesignC.CONTENT_COPY, "Copy", () -> Widgets.copyText(text));
        TextFlow lines = Widgets.growing(new TextFlow(Widgets.styled(new Text(text), "run", "code")));
        return Widgets.styled(new HBox(lines, copy), "code-block");
    }

    private Region list(Node list) {
        VBox items = Widgets.styled(new VBox(), "lines");
        ManualPage.children(list).forEach(item -> {
            String marker = list instanceof OrderedList ? (items.getChildren().size() + 1) + "." : "•";
            items.getChildren()
                    .add(new HBox(Widgets.label(marker, "marker"), Widgets.growing(blocks(ManualPage.children(item)))));
        });
        return items;
    }

    private Region table(Node table) {
        List<List<Node>> rows = ManualPage.subtree(table)
                .filter(TableRow.class::isInstance)
                .map(row -> ManualPage.children(row).toList())
                .toList();
        double[] widths = new double[rows.get(0).size()];
        GridPane grid = new GridPane();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < widths.length; column++) {
                Node cell = rows.get(row).get(column);
                grid.add(Widgets.styled(flow(cell), row == 0 ? "head" : "body", "table-text"), column, row);
                widths[column] = Math.max(widths[column], shareOf(cell));
            }
        }
        double total = Arrays.stream(widths).sum();
        for (double width : widths) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * width / total);
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    /** A long word counts more, since it can't wrap when the page is narrow. */
    private static double shareOf(Node cell) {
        int longestWord = Arrays.stream(ManualPage.textOf(cell).split(" "))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        return Math.min(Math.max(lengthOf(cell), 1.5 * longestWord), WIDEST_COLUMN) + 8;
    }

    /** In characters. Those of code count more, since they are wider and have few places at which to break. */
    private static double lengthOf(Node cell) {
        return ManualPage.children(cell)
                .mapToDouble(inline -> ManualPage.textOf(inline).length() * (inline instanceof Code ? 1.5 : 1))
                .sum();
    }

    private TextFlow flow(Node block) {
        return new TextFlow(runsIn(block).toArray(Text[]::new));
    }

    private Stream<Text> runsIn(Node parent) {
        return ManualPage.children(parent).flatMap(this::runs);
    }

    private Stream<Text> runs(Node inline) {
        if (inline instanceof Link link) {
            Optional<Runnable> follow = links.apply(link.getDestination());
            return runsIn(link)
                    .map(run -> follow.map(action -> asLink(run, action)).orElse(run));
        }
        if (inline instanceof StrongEmphasis || inline instanceof Emphasis) {
            return runsIn(inline).map(run -> Widgets.styled(run, inline instanceof Emphasis ? "emphasis" : "strong"));
        }
        Stream<Text> runs = splitAtMarks(ManualPage.textOf(inline));
        return inline instanceof Code ? runs.map(run -> Widgets.styled(run, "code")) : runs;
    }

    private Stream<Text> splitAtMarks(String text) {
        List<Text> runs = new ArrayList<>();
        int done = 0;
        if (!marked.isEmpty()) {
            Matcher word = Pattern.compile(
                            marked.stream().map(Pattern::quote).collect(Collectors.joining("|")),
                            Pattern.CASE_INSENSITIVE)
                    .matcher(text);
            while (word.find()) {
                runs.add(new Text(text.substring(done, word.start())));
                runs.add(Widgets.styled(new Text(word.group()), "marked"));
                done = word.end();
            }
        }
        runs.add(new Text(text.substring(done)));
        return runs.stream().filter(run -> !run.getText().isEmpty()).map(run -> Widgets.styled(run, "run"));
    }

    /** A Hyperlink can't break across lines, so a link is a text that takes the focus. */
    private static Text asLink(Text run, Runnable follow) {
        run.setFocusTraversable(true);
        run.setAccessibleRole(AccessibleRole.HYPERLINK);
        run.setOnMouseClicked(event -> follow.run());
        run.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                follow.run();
            }
        });
        return Widgets.styled(run, "link");
    }
}
