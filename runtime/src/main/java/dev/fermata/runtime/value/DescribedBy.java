package dev.fermata.runtime.value;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names the type that describes a {@link CompactValue} class. That type needs a public constructor without parameters. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface DescribedBy {
    Class<? extends CompactType> value();
}
