package dev.fermata.runtime.script.reload;

import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Roots;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a reload couldn't keep. Each cause is told once, however many objects it concerns. */
public final class Losses {
    /** The class is named as in a heap. The field is empty if the loss concerns none. */
    public record Loss(String className, String field, String text) {}

    private final Map<String, Loss> byText = new LinkedHashMap<>();

    public List<Loss> all() {
        return List.copyOf(byText.values());
    }

    void add(String className, String text) {
        byText.putIfAbsent(text, new Loss(className, "", text));
    }

    void add(ObjectType type, String field, String text) {
        String whole = type.label() + "." + field + " " + text;
        byText.putIfAbsent(whole, new Loss(Roots.classOf(type.name()).orElse(type.name()), field, whole));
    }
}
