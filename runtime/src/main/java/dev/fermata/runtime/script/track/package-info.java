/** Internal: what woven code calls so that its changes are noticed. A store marks its object, so objects at rest cost nothing. */
@NullMarked
package dev.fermata.runtime.script.track;

import org.jspecify.annotations.NullMarked;
