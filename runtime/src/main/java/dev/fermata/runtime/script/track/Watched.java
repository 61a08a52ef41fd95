package dev.fermata.runtime.script.track;

import org.jspecify.annotations.Nullable;

/** An object that marks itself when it changes. Weaving makes each class of a project one. */
public interface Watched {
    /** Null until the heap has reached the object. A clone starts with its original's. */
    @Nullable
    ChangeFlag changeFlag();

    void attachChangeFlag(@Nullable ChangeFlag flag);

    /** Gives the sink each field that isn't static or transient, a superclass's first, in the order of declaration. */
    default void readFields(FieldSink sink) {}
}
