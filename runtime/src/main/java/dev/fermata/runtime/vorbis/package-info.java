/** Internal: decodes Ogg Vorbis, from the Vorbis I specification and RFC 3533. It is our own because J-Ogg turns a silent
 * channel of a stereo file into loud noise, and JOrbis is under the LGPL. */
@NullMarked
package dev.fermata.runtime.vorbis;

import org.jspecify.annotations.NullMarked;
