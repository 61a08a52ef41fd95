/** Internal: how the runtime stands behind {@code Script} and {@code Debug}, and how components check their fields. */
@NullMarked
package dev.fermata.api.host;

import org.jspecify.annotations.NullMarked;
