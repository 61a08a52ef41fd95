package dev.fermata.editor.panel.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AssetsModelTest extends ViewModelTest {
    private AssetsModel model;

    @BeforeEach
    void createModel() {
        AssetCommands commands = new AssetCommands(
                project.folder(),
                placer,
                selection,
                asset -> new Vec2(8, 16),
                navigation,
                openScripts,
                sound -> {},
                file -> {},
                image -> {},
                recording -> {});
        model = new AssetsModel(assets, commands, reporter, updates);
        SafeFile.write(project.folder().resolve("notes/old/Read me.txt"), "");
        assets.rescan();
        pulse();
    }

    @Test
    void foldersComeFirstAndTheArrowsWalkThem() {
        assertThat(names())
                .containsExactly("notes", " old", "  Read me.txt", "scripts", " Spinner.java", "sheet.png", "test");
        model.goOut(model.rows().get(2));
        assertThat(model.selectedPaths()).containsExactly("notes/old");
        model.goOut(model.rows().get(0));
        model.activate(model.rows().get(3));
        assertThat(names()).containsExactly("notes", "scripts", "sheet.png", "test");
        model.goIn(model.rows().get(0));
        assertThat(names()).hasSize(6);
    }

    @Test
    void aSearchAndTheKindsLeaveOnlyTheFoldersOfTheirMatches() {
        model.filter().search().set(" ME notes/");
        assertThat(names()).containsExactly("notes", " old", "  Read me.txt");
        model.filter().setKinds(Set.of(Asset.Kind.SCRIPT, Asset.Kind.SCENE));
        assertThat(names()).isEmpty();
        assertThat(model.emptyText()).isEqualTo("Nothing matches.");
        model.filter().search().set("");
        assertThat(names()).containsExactly("scripts", " Spinner.java", "test");
    }

    @Test
    void aSlicedImageUnfoldsToItsCellsAndItsSheetIsHidden() {
        AtomicInteger changes = count(model.changed());
        assets.rescan();
        pulse();
        assertThat(changes).hasValue(0);
        new SpriteSheet(24, 48, 0, 0).save(project.folder().resolve("sheet.png"));
        assets.rescan();
        model.goIn(find("sheet"));
        assertThat(names()).containsExactly("sheet.png", " sheet 0", " sheet 1");
        model.select(model.rows());
        assertThat(model.selectedPaths()).containsExactly("sheet.png");
        assertThat(find("sheet 1").isCell()).isTrue();
    }

    @Test
    void activatingPlacesAnImageAndOpensAScript() {
        model.activate(find("sheet"));
        expect("sheet.transform.x == 8 and sheet.sprite.image == \"sheet.png\"");
        model.activate(find("spinner"));
        assertThat(openedScripts).containsExactly(new SourceLine(spinner, 0));
    }

    @Test
    void aScriptNeedsAnEntityToBeAddedTo() {
        choose(model.commandsOf(find("spinner")), "Add to the selection");
        assertThat(messages).last().extracting(Message::level).isEqualTo(Message.Level.ERROR);
        select("hero");
        choose(model.commandsOf(find("spinner")), "Add to the selection");
        expect("Hero.Spinner.speed == 180");
    }

    private List<String> names() {
        pulse();
        return model.rows().stream()
                .map(row -> " ".repeat(row.depth()) + row.name())
                .toList();
    }

    /** The last match. */
    private AssetRow find(String text) {
        model.filter().search().set(text);
        pulse();
        return model.rows().get(model.rows().size() - 1);
    }
}
