package dev.fermata.editor.panel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.EntityNode;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An open scratch project with the parts that view models take, and no window. Time passes only when a test pulses. */
public abstract class ViewModelTest {
    private static final String SCENE = """
            {"format": 1, "entities": [
              {"id": "sun", "name": "Sun", "shape": {"width": 60, "height": 40}, "scripts": [{"class": "Spinner"}]},
              {"id": "moon", "name": "Moon", "parent": "sun", "transform": {"x": 120}, "shape": {"kind": "circle", "radius": 12}},
              {"id": "hero", "name": "Hero", "tags": ["player"], "transform": {"x": -250, "y": 150}},
              {"id": "mark", "name": "Mark", "transform": {"x": 250, "y": 150}}
            ]}""";

    /** Line 8 turns the entity by 3 degrees in each frame. */
    protected static final String SPINNER = """
            import dev.fermata.api.*;
            public class Spinner extends Script {
                public double speed = 180;
                public Spinner partner;
                private int updates;
                public void update(FrameInfo frame) {
                    updates++;
                    entity().rotateBy(speed * frame.deltaTime());
                }
            }
            """;

    protected final Updates updates = new Updates();
    protected final OpenScripts openScripts = new OpenScripts();
    protected final Navigation navigation = new Navigation();
    protected final List<Message> messages = new ArrayList<>();
    protected final List<SourceLine> openedScripts = new ArrayList<>();

    protected OpenProject project;
    protected PlayMode playMode;
    protected ActiveWorld world;
    protected Reporter reporter;
    protected Selection selection;
    protected HandEdits edits;
    protected EntityPlacer placer;
    protected AssetIndex assets;
    protected Path spinner;

    @TempDir
    Path home;

    private Workbench workbench;

    @BeforeEach
    void openProject() {
        Path folder = home.resolve("game");
        SafeFile.write(folder.resolve("test.scene.json"), SCENE);
        SafeFile.write(folder.resolve("scripts/Spinner.java"), SPINNER);
        ImageFile.write(folder.resolve("sheet.png"), new BufferedImage(48, 48, BufferedImage.TYPE_INT_ARGB));
        workbench = Workbench.open(folder.resolve("test.scene.json"));
        playMode = workbench.playMode();
        project = playMode.document().project();
        project.scripts().trust();
        spinner = project.folder().resolve("scripts/Spinner.java");
        world = playMode.activeWorld();
        reporter = new Reporter(playMode.document().messages());
        selection = new Selection(world);
        edits = new HandEdits(world, reporter);
        Settings settings = new Settings(new UserFolders(home.resolve("settings"), home.resolve("state")));
        placer = new EntityPlacer(edits, selection, project.folder(), settings);
        assets = new AssetIndex(project.folder(), Runnable::run, reporter);
        updates.listen(playMode.document().messages(), messages::add);
        updates.listen(openScripts.openRequested(), openedScripts::add);
        pulse();
    }

    @AfterEach
    void closeProject() {
        updates.close();
        workbench.close();
    }

    /** Carries out what has been requested, and refreshes the view models as the window does. */
    protected void pulse() {
        playMode.settle();
        playMode.document().tasks().pulse();
        assets.pulse();
        updates.tick(0);
        playMode.publish();
        updates.flush();
    }

    protected void run(String commands) {
        Console.headless(playMode).run(commands);
        pulse();
    }

    protected void select(String... ids) {
        selection.set(List.of(ids));
        pulse();
    }

    protected EntityNode entity(String id) {
        return Objects.requireNonNull(world.editable().world().find(id));
    }

    /** Asserts a console condition. */
    protected void expect(String condition) {
        List<String> seen = new ArrayList<>();
        assertThat(Condition.parse(condition).holds(world.scope(), seen::add))
                .as("%s, where %s", condition, seen)
                .isTrue();
    }

    /** Counts the trigger's emissions from now on. */
    protected AtomicInteger count(Trigger trigger) {
        AtomicInteger count = new AtomicInteger();
        updates.listen(trigger, count::incrementAndGet);
        return count;
    }

    protected void choose(List<MenuEntry> entries, String label) {
        assertThat(entries)
                .filteredOn(MenuEntry::enabled)
                .extracting(MenuEntry::label)
                .contains(label);
        entries.stream()
                .filter(entry -> entry.label().equals(label))
                .findFirst()
                .orElseThrow()
                .action()
                .run();
        pulse();
    }
}
