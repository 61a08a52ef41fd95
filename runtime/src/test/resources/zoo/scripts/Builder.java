import dev.fermata.api.*;
import dev.fermata.api.entity.*;
import java.util.*;

/** Creates, moves, keeps and destroys entities at random, and loads its scene again now and then. */
public class Builder extends Script {
    public interface Weighed {
        int weight();
    }

    public static class Part extends Script implements Weighed, RemovalListener {
        static int removed;
        int age;

        @Override
        public int weight() {
            return age;
        }

        @Override
        public void update(FrameInfo frame) {
            entity().rotateBy(age++ % 7);
        }

        @Override
        public void onRemoval(Entity entity, Cause cause) {
            removed += 1 + cause.ordinal();
            entity.child("Part 1").ifPresent(Entity::detach);
            game().find("Part 2").ifPresent(Entity::destroy);
        }
    }

    private List<Weighed> parts = List.of();
    int weight;

    @Override
    public void update(FrameInfo frame) {
        for (int i = 0; i < 3; i++) {
            act(game().random().nextInt(40));
        }
        parts = game().scripts(Weighed.class);
        weight = parts.stream().mapToInt(Weighed::weight).sum();
        if (frame.number() % 70 == 0) {
            game().loadScene(game().scene());
        }
    }

    private void act(int choice) {
        Entity one = any();
        Entity other = any();
        if (choice < 8) {
            Entity part = game().create("Part " + choice, choice * 20, 0);
            part.addScript(Part.class).age = choice;
            if (choice % 3 == 0) {
                part.set(Collider.circle(8));
                part.set(Body.of(Body.Type.DYNAMIC));
            }
        } else if (one.equals(entity())) {
            return;
        } else if (choice < 24 && !isInside(other, one)) {
            one.setParent(other);
        } else if (choice == 24) {
            one.detach();
        } else if (choice == 25) {
            one.set(Persistent.create());
        } else if (choice > 35) {
            one.destroy();
        }
    }

    private Entity any() {
        List<Part> all = game().scripts(Part.class);
        int index = game().random().nextInt(all.size() + 1);
        return index == all.size() ? entity() : all.get(index).entity();
    }

    private static boolean isInside(Entity entity, Entity ancestor) {
        return entity.equals(ancestor)
                || entity.parent().filter(parent -> isInside(parent, ancestor)).isPresent();
    }
}
