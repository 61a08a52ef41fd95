import dev.fermata.api.*;
import dev.fermata.api.storage.Storage;

/** Adds, changes and removes stored texts at random, and turns by what it finds there. */
public class Saver extends Script {
    private Storage storage;

    @Override
    public void start() {
        storage = game().storage();
    }

    @Override
    public void update(FrameInfo frame) {
        String key = "slot " + (int) (Math.random() * 6);
        entity().rotateBy(storage.get(key).map(String::length).orElse(-1));
        if (input().held("down") || Math.random() < 0.2) {
            storage.remove(key);
        } else {
            storage.put(key, storage.get(key).orElse("") + frame.number());
        }
    }
}
