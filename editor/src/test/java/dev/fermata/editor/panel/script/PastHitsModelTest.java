package dev.fermata.editor.panel.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;

class PastHitsModelTest extends ViewModelTest {
    @Test
    void aPausepointListsItsPastHitsAndAFieldOfOneLeadsAlongATrail() {
        ScriptEditorModel editor = new ScriptEditorModel(playMode, openScripts, reporter, updates);
        PastHitsModel past = new PastHitsModel(playMode, editor, new SimpleBooleanProperty(true), updates);
        WhyModel why = new WhyModel(playMode, reporter, updates);
        SideModel side = new SideModel(
                playMode, new HitsModel(playMode, editor, selection, reporter, updates), past, why, updates);
        editor.show(new SourceLine(spinner, 0));
        run("step 12; pausepoint Spinner.java:7 if updates > 9");
        assertThat(side.rows()).singleElement().hasToString("Spinner.java:7 if updates > 9: searching…");
        pulse();
        assertThat(editor.markers().counts().orElseThrow().describe(8))
                .contains("Ran 1 time in this frame, and 12 times in the take");
        List<HitRow> hits = side.rows().get(0).rows();
        assertThat(hits).extracting(HitRow::toString).containsExactly("11 Sun  updates = 10", "12 Sun  updates = 11");

        side.follow(hits.get(0));
        why.follow(hits.get(0).rows().get(0));
        pulse();
        pulse();
        expect("frame == 11");
        assertThat(side.page()).contains(SideModel.Page.WHY);
        assertThat(side.rows()).singleElement().hasToString("frame 10: 9 → 10 by Spinner.java:7");
        why.follow(side.rows().get(0).rows().get(0));
        pulse();
        pulse();
        assertThat(side.rows()).singleElement().hasToString("frame 9: 8 → 9 by Spinner.java:7");
        why.moveTo(0);
        pulse();
        assertThat(side.rows()).singleElement().hasToString("frame 10: 9 → 10 by Spinner.java:7");

        run("set Sun.Spinner.speed 1");
        pulse();
        assertThat(side.pages()).containsExactly(SideModel.Page.PAST);
        assertThat(side.rows()).singleElement().hasToString("Spinner.java:7 if updates > 9: 1 hit");
    }
}
