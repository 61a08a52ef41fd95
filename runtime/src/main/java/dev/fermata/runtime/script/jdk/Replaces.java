package dev.fermata.runtime.script.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that woven code calls in place of a method of the JDK with the same name and type. In place of
 * an instance method, it takes the receiver first.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Replaces {
    /** The JDK's class. */
    Class<?> value();
}
