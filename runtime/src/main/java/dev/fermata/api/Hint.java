package dev.fermata.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Tells the inspector how to show a field of a script or a component, and which values to accept for it. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Hint {
    /** What the inspector calls the field, in place of its name. */
    String label() default "";

    /** Shown after the number, such as {@code "s"}. */
    String unit() default "";

    /** The least value that can be set by hand or in a scene file. */
    double min() default Double.NEGATIVE_INFINITY;

    /** The greatest value that can be set by hand or in a scene file. */
    double max() default Double.POSITIVE_INFINITY;

    /** The kind of file that this string names, relative to the project. */
    Asset asset() default Asset.NONE;

    /** What this string names. The inspector offers the names that are in use. */
    Name names() default Name.NONE;

    /**
     * Whether this string is an entity's id. Components refer to entities this way; a script just has an {@link Entity}
     * field.
     */
    boolean entity() default false;

    /** Neighbouring fields with the same row share one line, which has this label. */
    String row() default "";

    /** Shows the field only while another has some value, such as {@code "kind=circle|capsule"}. */
    String when() default "";

    /** Where the viewport shows handles for a {@link Vec2}, a {@link Rect}, a list of them, or a radius. */
    Place place() default Place.AUTO;

    /** What a field's numbers mean in the viewport. */
    enum Place {
        /** The field's name and unit decide. A component's field has no handles. */
        AUTO,
        /** It is no place, like a velocity. */
        NONE,
        /** It is in world coordinates. */
        WORLD,
        /** It is an offset from the entity's world position. A number is the radius of a circle around that. */
        RELATIVE
    }

    /** The kinds of file that a field can name. */
    enum Asset {
        NONE,
        IMAGE,
        PREFAB,
        SOUND,
        SCENE,
        TILESET,
        /** A file of any kind. */
        FILE,
        /** The rules of a rule layer. */
        RULES,
        /** A TTF or OTF file. */
        FONT
    }

    /** The kinds of name that a field can hold. A scene is a file, so it is an {@link Asset}. */
    enum Name {
        NONE,
        /** A clip of the same entity's {@link Animation}. */
        CLIP,
        /** An input action of the project. */
        ACTION,
        /** A collision layer. */
        LAYER,
        /** A tag of entities. */
        TAG
    }
}
