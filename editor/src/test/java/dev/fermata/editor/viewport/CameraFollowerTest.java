package dev.fermata.editor.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.LoadedScene;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CameraFollowerTest extends ViewModelTest {
    private static final ViewTransform OWN = new ViewTransform(Vec2.ZERO, 1, new Vec2(400, 400));

    @TempDir
    Path user;

    @Test
    void aPlayThatIsOnlySteppedMovesTheViewOnceTheCameraLeavesIt() {
        DocumentView view =
                new DocumentView(new Snapping(new Settings(new UserFolders(user.resolve("a"), user.resolve("b")))));
        view.setTransform(OWN);
        CameraFollower follower = new CameraFollower(playMode, view);
        edits.perform(
                "Add", gesture -> gesture.write(entity("hero"), ViewFeature.CAMERA, ViewFeature.CAMERA.initial()));
        for (String commands : List.of("play; set Hero.transform.x 0", "set Hero.transform.x 190; step")) {
            run(commands);
            follower.update();
        }
        assertThat(view.transform()).isEqualTo(OWN);

        run("set Hero.transform.x 900; step");
        follower.update();
        assertThat(view.transform().center().x()).isEqualTo(800);

        playMode.activeWorld().editable().world().setGlobal(Components.LOADED, new LoadedScene("next.scene.json"));
        follower.update();
        assertThat(view.transform().center().x()).isEqualTo(900);

        run("stop");
        follower.update();
        assertThat(view.transform()).isEqualTo(OWN);
    }
}
