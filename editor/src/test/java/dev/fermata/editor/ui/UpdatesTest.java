package dev.fermata.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.engine.Trigger;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;

class UpdatesTest {
    private final Updates updates = new Updates();
    private final Trigger source = new Trigger();
    private final List<String> ran = new ArrayList<>();

    @Test
    void aRefreshRunsAtFirstAndThenOnceForAnyNumberOfSignals() {
        updates.add(() -> ran.add("view")).on(source);
        updates.flush();
        updates.flush();
        assertThat(ran).hasSize(1);

        source.emit();
        source.emit();
        assertThat(ran).hasSize(1);
        updates.flush();
        assertThat(ran).hasSize(2);
    }

    @Test
    void aViewFollowsItsModelInTheSamePulseWhicheverCameFirst() {
        Trigger modelChanged = new Trigger();
        updates.add(() -> ran.add("view")).on(modelChanged);
        updates.add(modelChanged::emit).on(source);
        updates.flush();
        updates.flush();
        ran.clear();

        source.emit();
        updates.flush();
        assertThat(ran).containsExactly("view");
    }

    @Test
    void aRefreshThatSignalsItselfWaitsForTheNextPulse() {
        updates.add(() -> {
                    ran.add("view");
                    source.emit();
                })
                .on(source);
        updates.flush();
        assertThat(ran).hasSize(1);
        updates.flush();
        assertThat(ran).hasSize(2);
    }

    @Test
    void closingEndsEveryKindOfSubscription() {
        BooleanProperty setting = new SimpleBooleanProperty();
        updates.add(() -> ran.add("view")).on(source).on(setting);
        updates.listen(source, () -> ran.add("listener"));
        updates.eachPulse(now -> ran.add("work"));
        updates.own(() -> ran.add("closed"));
        updates.close();

        source.emit();
        setting.set(true);
        updates.tick(0);
        updates.flush();
        assertThat(ran).containsExactly("closed");
    }

    @Test
    void aChildRunsUntilItOrItsParentIsClosed() {
        Updates first = updates.child();
        first.add(() -> ran.add("first")).on(source);
        Updates second = updates.child();
        second.add(() -> ran.add("second")).on(source);
        second.own(() -> ran.add("closed"));
        updates.flush();

        first.close();
        source.emit();
        updates.flush();
        updates.close();
        assertThat(ran).containsExactly("first", "second", "second", "closed");
    }
}
