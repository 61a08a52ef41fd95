package dev.fermata.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.MeadowRoute;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.world.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameCopyTest {
    @Test
    void aRestoredCopyHasTheChecksumOfItsNewState() {
        Rig rig = new Rig(MeadowRoute.SCENE).run("play");
        Snapshot start = rig.play().editable().world().snapshot();
        long atStart = rig.play().history().checksum();
        ScriptBuild build = rig.bench.scripts().latest();
        GameServices services =
                GameServices.forOwnThread(GameFiles.of(MeadowRoute.SCENE, build), rig.bench.settings(), () -> 0);
        GameCopy copy = GameCopy.overlaid(EditableWorld.of(start), build, services);
        assertThat(copy.checksum()).isEqualTo(atStart);

        rig.run("press right; step 200; release right; step 1");
        copy.restore(rig.play().editable().world().snapshot());
        assertThat(copy.checksum()).isEqualTo(rig.play().history().checksum()).isNotEqualTo(atStart);

        copy.frame(rig.run("step 1").play().take().input(202), List.of());
        assertThat(copy.checksum()).isEqualTo(rig.play().history().checksum());

        copy.restore(start);
        assertThat(copy.checksum()).isEqualTo(atStart);
    }
}
