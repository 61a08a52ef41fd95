/** Internal: how the runtime stands behind {@code Script} and {@code Debug}. */
@NullMarked
package dev.fermata.api.host;

import org.jspecify.annotations.NullMarked;
