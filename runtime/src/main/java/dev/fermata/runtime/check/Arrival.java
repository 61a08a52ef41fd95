package dev.fermata.runtime.check;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * A door's name for an entity of another scene.
 *
 * @param scene the scene that the door leads to
 * @param place gives a message the door's field, file and line
 * @param file the scene or the prefab that has the door
 */
record Arrival(String scene, String name, UnaryOperator<Message> place, Path file, Address.OfField field) {
    /** Empty if the name is among those of that scene's entities. */
    Optional<Problem> check(Set<String> names) {
        if (names.contains(name)) {
            return Optional.empty();
        }
        Set<String> sorted = new TreeSet<>(names);
        Mend mend = Suggestions.closest(name, sorted)
                .map(meant -> new Mend.SetValue("Use \"" + meant + "\"", file, field, Value.of(meant)))
                .orElseGet(() -> new Mend.SetValue("Clear the name", file, field, Value.of("")));
        String text = scene + " has no entity \"" + name + "\"" + Suggestions.hint(name, sorted);
        return Optional.of(new Problem(place.apply(Message.warning(text)), Optional.of(mend)));
    }
}
