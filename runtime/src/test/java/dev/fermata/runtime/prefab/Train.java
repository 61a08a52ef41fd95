package dev.fermata.runtime.prefab;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A project with a wheel, a cart that has two wheels, and a red variant of the cart. The scene has one of each. */
final class Train {
    static final String WHEEL = "prefabs/Wheel.prefab.json";
    static final String CART = "prefabs/Cart.prefab.json";
    static final String RED = "prefabs/Red.prefab.json";

    final Path project;
    final Rig rig;

    Train(Path project) {
        this.project = project;
        rig = open(Rig.writeScene(
                project,
                Rig.entity("Cart", "'shape': {}"),
                Rig.entity("Wheel", "'shape': {'kind': 'circle'}, 'properties': {'hub': {'@entity': 'hub'}}"),
                Rig.entity("Hub", "'parent': 'wheel'")));
        rig.edit(gesture -> prefabs().make(gesture, List.of(named("Wheel")), WHEEL, "Wheel"));
        place(WHEEL, "Front", named("Cart"));
        place(WHEEL, "Back", named("Cart"));
        rig.run("set Back.shape.radius 20");
        rig.edit(gesture -> prefabs().make(gesture, List.of(named("Cart")), CART, "Cart"));
        place(CART, "Red", rig.node(""));
        rig.run("set Red.shape.fill #ff0000; set Red/Front.shape.radius 8");
        rig.edit(gesture -> prefabs().makeVariant(gesture, named("Red"), RED, "Red"));
        rig.run("save");
    }

    static Rig open(Path file) {
        return new Rig(file);
    }

    PrefabEdits prefabs() {
        return rig.bench.prefabEdits();
    }

    EntityNode named(String path) {
        return new EntityName(List.of(path.split("/", -1)), false)
                .require(rig.bench.editable().world());
    }

    void place(String file, String name, EntityNode parent) {
        rig.edit(gesture -> gesture.write(
                new Address.OfField(prefabs().place(gesture, file, Vec2.ZERO, parent), Components.INFO, "name"),
                Value.of(name)));
    }

    void add(String name, String parent) {
        rig.edit(gesture ->
                rig.bench.entityEdits().insert(gesture, List.of(EntityData.named("new", name)), named(parent)));
    }

    /** Edits a prefab as a document of its own, and saves it. */
    void change(String file, Consumer<Rig> edit) {
        Rig prefab = open(project.resolve(file));
        edit.accept(prefab);
        prefab.run("save");
        rig.bench.openProject().refresh();
    }

    String text(String file) {
        return TextFile.read(project.resolve(file));
    }

    List<String> texts() {
        return List.of(rig.text(), text(WHEEL), text(CART), text(RED));
    }
}
