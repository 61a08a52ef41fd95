package dev.fermata.editor.start;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.WorldPainter;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.Template;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Optional;

/** Draws what a scene's camera shows at first. No script runs, and any thread may call it. */
final class ScenePictures {
    private ScenePictures() {}

    /** Returns nothing for a project that can't be read, whose fault shows when it is opened. */
    static Optional<BufferedImage> ofProject(Path folder, int width, int height) {
        try {
            return Optional.of(draw(SceneFile.read(Project.sceneFor(folder)), folder, width, height));
        } catch (BadInput unreadable) {
            return Optional.empty();
        }
    }

    /** A template uses no files, so any folder serves as its project. */
    static BufferedImage ofTemplate(Template template, Path folder, int width, int height) {
        return draw(SceneFile.parse(template.sceneText(), folder.resolve(Template.SCENE)), folder, width, height);
    }

    private static BufferedImage draw(SceneFile scene, Path folder, int width, int height) {
        EditableWorld editable = EditableWorld.of(scene.content());
        World world = editable.world();
        Project project = new Project(folder);
        WorldPainter painter = new WorldPainter(DrawListBuilder.reading(project));
        Rect view = painter.defaultView(world, editable.transforms());
        double scale = Math.min(width / view.width(), height / view.height());
        Vec2 half = new Vec2(width, height).times(0.5 / scale);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        painter.paint(
                image,
                world.global(Components.SETTINGS).background(),
                world,
                editable.transforms(),
                Rect.between(view.center().minus(half), view.center().plus(half)),
                scale);
        return image;
    }
}
