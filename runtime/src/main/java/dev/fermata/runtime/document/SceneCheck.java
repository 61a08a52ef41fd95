package dev.fermata.runtime.document;

import dev.fermata.api.Rect;
import dev.fermata.api.Text;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.animation.ClipLookup;
import dev.fermata.runtime.audio.AudioFeature;
import dev.fermata.runtime.menu.ButtonArea;
import dev.fermata.runtime.menu.MenuFeature;
import dev.fermata.runtime.particles.ParticleFeature;
import dev.fermata.runtime.physics.Colliders;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.physics.PhysicsFlaws;
import dev.fermata.runtime.project.Assets;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.RuleLayer;
import dev.fermata.runtime.rules.RulesFeature;
import dev.fermata.runtime.text.Fonts;
import dev.fermata.runtime.text.TextLayout;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the faults in a scene's components: files that can't be read, and values that will have no effect. */
public final class SceneCheck {
    private SceneCheck() {}

    /** Returns errors for files that can't be read, and warnings for values that will have no effect. */
    static List<Message> components(ParsedScene scene, Assets assets) {
        Images images = assets.images();
        Tilesets tilesets = assets.tilesets();
        PlacedMessages check = new PlacedMessages(scene);
        check.each(
                Message.Level.ERROR, Components.SPRITE, "image", sprite -> unreadable(sprite.image(), images::problem));
        check.each(
                Message.Level.ERROR,
                AudioFeature.SOUND,
                "file",
                sound -> unreadable(sound.file(), assets.sounds()::problem));
        check.each(
                Message.Level.ERROR, Components.TEXT, "font", text -> unreadable(text.font(), assets.fonts()::problem));
        check.each(
                Message.Level.ERROR,
                ParticleFeature.EMITTER,
                "image",
                emitter -> unreadable(emitter.image(), images::problem));
        check.each(Message.Level.ERROR, Components.TILES, "tilesets", layer -> missing(layer, tilesets, images));
        check.each(Message.Level.ERROR, RulesFeature.RULES, "file", rules -> missing(rules, tilesets, images));
        return Stream.concat(check.all().stream(), values(scene, assets.clips(), tilesets, assets.fonts()).stream())
                .toList();
    }

    /** Returns warnings for values that will have no effect. */
    public static List<Message> values(ParsedScene scene, ClipLookup clips, Tilesets tilesets, Fonts fonts) {
        PlacedMessages check = new PlacedMessages(scene);
        World world = scene.editable().world();
        check.each(Message.Level.WARNING, Components.TEXT, "text", text -> missingLetter(text, fonts));
        check.each(Message.Level.WARNING, RulesFeature.RULES, "skip", rules -> unknownGroup(rules, tilesets));
        for (EntityNode node : world.with(RulesFeature.RULES)) {
            unusable(node, world)
                    .ifPresent(text -> check.add(Message.Level.WARNING, node, "rules", List.of("rules"), text));
        }
        check.each(Message.Level.WARNING, PhysicsFeature.COLLIDER, "points", Colliders::flaw);
        for (EntityNode node : world.with(AnimationFeature.ANIMATION)) {
            String clip = node.getOrInitial(AnimationFeature.ANIMATION).playing();
            if (!clip.isEmpty() && clips.playing(node).isEmpty()) {
                check.add(
                        Message.Level.WARNING,
                        node,
                        "animation.playing",
                        List.of("animation", "playing"),
                        "there is no clip \"" + clip + "\"");
            }
        }
        check.each(Message.Level.WARNING, PhysicsFeature.JOINT, "other", joint -> {
            EntityNode other = world.find(joint.other());
            return Optional.of(
                            "@" + joint.other() + " is no entity with a body or a collider, so the joint does nothing")
                    .filter(text -> other == null
                            || !(other.isRoot()
                                    || other.has(PhysicsFeature.BODY)
                                    || other.has(PhysicsFeature.MOVER)
                                    || other.has(PhysicsFeature.COLLIDER)));
        });
        check.each(
                Message.Level.WARNING,
                ViewFeature.CAMERA,
                "follow",
                camera -> Optional.of("there is no entity @" + camera.follow())
                        .filter(text -> world.find(camera.follow()) == null));
        world.with(MenuFeature.BUTTON).stream()
                .filter(node -> ButtonArea.of(node, text -> Rect.EMPTY).isEmpty())
                .forEach(node -> check.add(
                        Message.Level.WARNING,
                        node,
                        "button",
                        List.of("button"),
                        "the pointer can't hit it; give it a width and a height"));
        check.each(Message.Level.WARNING, PhysicsFeature.JOINT, "min", PhysicsFlaws::of);
        for (EntityNode node : world.with(PhysicsFeature.BODY)) {
            PhysicsFlaws.ofBody(node)
                    .ifPresent(text -> check.add(Message.Level.WARNING, node, "body", List.of("body"), text));
        }
        for (EntityNode node : world.with(PhysicsFeature.MOVER)) {
            PhysicsFlaws.ofChildren(node)
                    .ifPresent(text -> check.add(Message.Level.WARNING, node, "mover", List.of("mover"), text));
        }
        return check.all();
    }

    private static Optional<String> missingLetter(Text text, Fonts fonts) {
        // Fermata's font has all of ASCII, so most scenes are checked without reading it.
        if (text.text().chars().allMatch(character -> character < 0x80)) {
            return Optional.empty();
        }
        return new TextLayout(text, fonts.of(text))
                .firstMissing().stream()
                        .mapToObj(character -> "the font has no \"" + Character.toString(character)
                                + "\"; choose a TTF or OTF file that has it")
                        .findFirst();
    }

    private static Optional<String> unknownGroup(RuleLayer layer, Tilesets tilesets) {
        return tilesets.rules(layer.file()).flatMap(rules -> {
            List<String> groups = rules.set().rules().stream().map(Rule::group).toList();
            return layer.skip().stream()
                    .filter(name -> !groups.contains(name))
                    .findFirst()
                    .map(name -> "no rule is in the group \"" + name + "\"" + Suggestions.hint(name, groups));
        });
    }

    private static Optional<String> unusable(EntityNode node, World world) {
        String id = node.getOrInitial(RulesFeature.RULES).source();
        EntityNode source = id.isEmpty() ? node : world.find(id);
        if (!node.has(Components.TILES)
                || node.getOrInitial(Components.TILES).layout() != TileLayer.Layout.ORTHOGONAL) {
            return Optional.of("rules need an orthogonal tile layer on their entity");
        }
        return Optional.of("@" + id + " is no entity with a tile layer, so the rules find no values")
                .filter(text -> source == null || !source.has(Components.TILES));
    }

    private static Optional<String> missing(RuleLayer layer, Tilesets tilesets, Images images) {
        return unreadable(layer.file(), tilesets::rulesProblem)
                .or(() -> tilesets.rules(layer.file())
                        .map(rules -> List.of(rules.set().values(), rules.set().tileset()))
                        .flatMap(files -> missing(Components.TILES.initial().withTilesets(files), tilesets, images)));
    }

    private static Optional<String> missing(TileLayer layer, Tilesets tilesets, Images images) {
        Stream<Optional<String>> files = layer.tilesets().stream().map(file -> unreadable(file, tilesets::problem));
        Stream<Optional<String>> imageProblems = layer.tilesets().stream()
                .flatMap(file -> tilesets.get(file).stream())
                .flatMap(tileset -> tileset.images().stream())
                .map(image -> unreadable(image, images::problem));
        return Stream.concat(files, imageProblems).flatMap(Optional::stream).findFirst();
    }

    private static Optional<String> unreadable(String file, Function<String, Optional<String>> problem) {
        return file.isEmpty() ? Optional.empty() : problem.apply(file).map(why -> "\"" + file + "\" " + why);
    }
}
