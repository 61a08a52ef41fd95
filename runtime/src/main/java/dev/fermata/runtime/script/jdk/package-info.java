/** Internal: stand-ins for the parts of the JDK that hide their state, or that leave order and randomness open. Weaving sends a project's calls to them. They behave as the JDK's classes do, and serialise as those. */
@NullMarked
package dev.fermata.runtime.script.jdk;

import org.jspecify.annotations.NullMarked;
