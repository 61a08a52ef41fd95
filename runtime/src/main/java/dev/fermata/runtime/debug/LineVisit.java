package dev.fermata.runtime.debug;

import dev.fermata.runtime.script.probe.SourceLine;

/**
 * One run of a line in a frame.
 *
 * @param number how many times the line had run before in that frame. It is negative for a line that began in an
 *     earlier frame and goes on after a wait.
 */
public record LineVisit(SourceLine line, int number) {
    public static LineVisit of(LineHit hit) {
        return new LineVisit(hit.point().place(), hit.visit());
    }
}
