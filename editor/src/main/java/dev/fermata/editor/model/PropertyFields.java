package dev.fermata.editor.model;

import dev.fermata.runtime.value.Fields;
import java.util.function.Consumer;
import javafx.scene.layout.Region;

/** Makes the inspector's editor of typed properties, for properties that belong to no entity. */
public interface PropertyFields {
    /** The listener is given all the properties after each change. */
    Region create(Fields initial, Consumer<Fields> onChange);
}
