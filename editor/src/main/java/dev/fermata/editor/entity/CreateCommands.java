package dev.fermata.editor.entity;

import dev.fermata.api.Camera;
import dev.fermata.api.Color;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.api.Vec2;
import dev.fermata.api.image.NineSlice;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.AssetLanding;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.menu.MenuFeature;
import dev.fermata.runtime.particles.ParticleFeature;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.util.Map;
import java.util.Optional;

/** Creates entities at the view's insertion point. */
record CreateCommands(
        ActiveWorld world,
        Selection selection,
        DocumentView view,
        AssetLanding landing,
        EntityPlacer placer,
        AssetImporter importer) {
    private static final Color NEW_SHAPE = Color.of("#8b98a9");
    private static final Color NEW_BUTTON = Color.of("#3e63dd");

    void bind(Actions actions) {
        Map.of(
                        EntityActions.CREATE_EMPTY,
                        EntityData.named("new", "Entity"),
                        EntityActions.CREATE_RECTANGLE,
                        EntityData.named("new", "Rectangle")
                                .with(Components.SHAPE, Shape.rectangle(64, 64).withFill(NEW_SHAPE)),
                        EntityActions.CREATE_CIRCLE,
                        EntityData.named("new", "Circle")
                                .with(Components.SHAPE, Shape.circle(32).withFill(NEW_SHAPE)),
                        EntityActions.CREATE_EMITTER,
                        EntityData.named("new", "Particles")
                                .with(ParticleFeature.EMITTER, ParticleFeature.EMITTER.initial()),
                        EntityActions.CREATE_BUTTON,
                        EntityData.named("new", "Button")
                                .with(Components.SHAPE, Shape.rectangle(160, 36).withFill(NEW_BUTTON))
                                .with(Components.TEXT, Text.of("Button").withSize(18))
                                .with(MenuFeature.BUTTON, MenuFeature.BUTTON.initial()),
                        EntityActions.CREATE_TEXT,
                        EntityData.named("new", "Text")
                                .with(Components.TEXT, Text.of("Text").withSize(24)))
                .forEach((id, entity) -> actions.bind(id, () -> placer.create(entity, view.insertionPoint(), root())));
        actions.bind(EntityActions.CREATE_CAMERA, this::createCamera);
        actions.bind(EntityActions.CREATE_TILES, () -> placer.createLayer(Components.TILES.initial()));
        actions.bind(EntityActions.CREATE_SPRITE, () -> {
            Vec2 screen = view.insertionOnScreen();
            importer.chooseImages(false).forEach(image -> placer.place(image, landing.at(image, screen)));
        });
        actions.bind(EntityActions.CREATE_PANEL, () -> {
            Vec2 at = view.insertionPoint();
            importer.chooseImages(false).forEach(image -> placer.create(panelOf(image), at, root()));
        });
        actions.bind(EntityActions.CREATE_CHILD, () -> {
                    EntityNode parent = selection.entities().get(0);
                    placer.create(
                            EntityData.named("new", "Entity"),
                            world.editable().transforms().toWorld(parent).origin(),
                            parent);
                })
                .enabledWhen(() -> !selection.entities().isEmpty());
    }

    /** A scene's first camera follows the player. */
    private void createCamera() {
        EditableWorld editable = world.editable();
        Optional<EntityNode> player = PlayerEntity.find(editable)
                .filter(found -> editable.transforms().camera().isEmpty());
        Camera plain = ViewFeature.CAMERA.initial();
        Camera camera = new Camera(
                plain.width(),
                plain.height(),
                plain.zoom(),
                player.map(EntityNode::id).orElse(""),
                plain.lag(),
                plain.bounds(),
                plain.offset());
        placer.create(
                EntityData.named("new", "Camera").with(ViewFeature.CAMERA, camera), view.insertionPoint(), root());
    }

    /** Most images for panels are three by three cells. */
    private EntityData panelOf(Asset image) {
        Vec2 size = importer.sizeOf(image);
        int border = (int) Math.min(size.x(), size.y()) / 3;
        return EntityData.named("new", "Panel")
                .with(Components.SPRITE, Sprite.of(image.path()))
                .with(
                        MenuFeature.NINE_SLICE,
                        NineSlice.of(
                                Math.min(4 * size.x(), NineSlice.MAX_SIDE),
                                Math.min(2 * size.y(), NineSlice.MAX_SIDE),
                                border));
    }

    private EntityNode root() {
        return world.editable().world().root();
    }
}
