package dev.fermata.editor.popup;

import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.play.Play;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.TextArea;

/** The goals of a play as text, one a line. */
public final class GoalsField extends TextArea {
    private final Play play;

    public GoalsField(Play play) {
        super(play.goals().stream().map(Goal::toString).collect(Collectors.joining("\n")));
        this.play = play;
        setId("goals");
        setPromptText("by " + play.take().end() + " Hero.transform.x > 900");
        setPrefSize(440, 70);
    }

    /** Gives the play the typed goals, or throws {@link BadInput} and changes nothing. */
    public void apply() {
        List<Goal> typed = getText()
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> Goal.parse(line, play.take().end()))
                .toList();
        play.goals().clear();
        play.goals().addAll(typed);
    }
}
