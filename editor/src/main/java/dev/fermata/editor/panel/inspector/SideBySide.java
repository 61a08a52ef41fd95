package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Widgets;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Lays out editors side by side, each after a letter that scrubs it. */
final class SideBySide {
    private SideBySide() {}

    /** Puts a letter before the editor: the name's last for names like {@code scaleX} and {@code vx}, or else its first. */
    static Region lettered(String name, ValueEditor editor) {
        String letter = name.matches(".*[A-Z]|.[xy]") ? name.substring(name.length() - 1) : name.substring(0, 1);
        Label label = Widgets.label(letter.toLowerCase(Locale.ROOT), "letter");
        Widgets.setTooltip(label, Texts.sentenceCase(name));
        editor.scrubBy(label);
        if (editor instanceof BoolEditor) {
            return Widgets.styled(new HBox(editor.node(), label), "cells");
        }
        StackPane.setAlignment(label, Pos.CENTER_LEFT);
        return Widgets.styled(new StackPane(editor.node(), label), "lettered");
    }

    /** Gives each cell the same width. */
    static HBox row(List<Region> cells) {
        HBox row = Widgets.styled(new HBox(), "cells");
        for (Region cell : cells) {
            cell.setMinWidth(0);
            cell.setPrefWidth(0);
            row.getChildren().add(Widgets.growing(cell));
        }
        return row;
    }
}
