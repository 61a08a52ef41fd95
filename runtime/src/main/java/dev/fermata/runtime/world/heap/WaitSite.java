package dev.fermata.runtime.world.heap;

import dev.fermata.runtime.value.Hashes;
import java.util.List;

/**
 * A call at which a method of a routine can wait. The values of its variables follow it in the routine's stack.
 *
 * @param method names the method in a way that outlasts a reload
 * @param index which of the method's waiting calls this is
 * @param calls the names of all of those, in order; a reload compares them
 * @param file the simple name of the source file
 * @param line 0 in generated code
 * @param variables the name of each that the user hasn't declared starts with {@code $}
 */
public record WaitSite(String method, int index, String calls, String file, int line, List<Variable> variables)
        implements HeapValue {
    /** A local variable, or a value on the operand stack, with its JVM type. */
    public record Variable(String name, String descriptor) {}

    /** The same line in a method that no code has, for a routine that can't go on from here. */
    public WaitSite outdated() {
        return in("");
    }

    /** The same place in a method that has another name now. */
    public WaitSite in(String renamedMethod) {
        return new WaitSite(renamedMethod, index, calls, file, line, variables);
    }

    /** Lines and names are left out, so that editing a comment spoils no recording. */
    @Override
    public long hash() {
        return Hashes.of(index, 0);
    }
}
