package dev.fermata.runtime.check;

import dev.fermata.api.Hint;
import dev.fermata.runtime.report.Message;
import java.util.function.UnaryOperator;

/**
 * A use of a file, whose state is looked at anew in each check.
 *
 * @param path as it is written
 * @param level of the problem, if the file can't be read
 * @param place gives a message the use's name and line, which may take a pass over the file that it is in
 */
record FileUse(String path, Hint.Asset kind, Message.Level level, UnaryOperator<Message> place) {}
