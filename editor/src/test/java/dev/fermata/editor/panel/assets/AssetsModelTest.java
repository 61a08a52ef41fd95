package dev.fermata.editor.panel.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.script.probe.SourceLine;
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
                () -> new Vec2(8, 16),
                navigation,
                openScripts,
                sound -> {},
                file -> {},
                image -> {});
        model = new AssetsModel(assets, commands, reporter, updates);
        pulse();
    }

    @Test
    void aSearchLooksAtThePathInAnyCase() {
        assertThat(model.matches()).extracting(Asset::name).containsExactly("sheet.png", "Spinner", "test");
        assertThat(find(" SCRIPTS/").name()).isEqualTo("Spinner");
        model.search().set("nothing");
        assertThat(model.matches()).isEmpty();
        assertThat(model.emptyText()).isEqualTo("Nothing matches.");
    }

    @Test
    void onlyAListingThatDiffersSignals() {
        AtomicInteger changes = count(model.changed());
        assets.rescan();
        pulse();
        assertThat(changes).hasValue(0);
        new SpriteSheet(24, 24, 0, 0).save(project.folder().resolve("sheet.png"));
        assets.rescan();
        pulse();
        assertThat(changes).hasValue(1);
        assertThat(model.matches()).filteredOn(Asset::isCell).hasSize(4);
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

    private Asset find(String text) {
        model.search().set(text);
        assertThat(model.matches()).hasSize(1);
        return model.matches().get(0);
    }
}
