package dev.fermata.runtime.aseprite;

import java.util.List;
import java.util.Map;

/**
 * One frame of a file.
 *
 * @param cels by the index of their layer
 * @param palette the colours of the indices
 * @param notes the texts that the artist has put in its cels' user data
 */
record Frame(int millis, Map<Integer, Cel> cels, List<Integer> palette, List<String> notes) {}
