package dev.fermata.runtime.debug;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A condition that must hold at some frame up to this one. */
public record Goal(long byFrame, String condition) {
    public Goal {
        Condition.parse(condition);
    }

    /** Parses {@code [by FRAME] CONDITION}. */
    public static Goal parse(String text, long defaultFrame) {
        Matcher by =
                Pattern.compile("(?s)by\\s+(?:frame\\s+)?(\\d{1,9}),?\\s+(.*)").matcher(text.strip());
        return by.matches() ? new Goal(Long.parseLong(by.group(1)), by.group(2)) : new Goal(defaultFrame, text.strip());
    }

    @Override
    public String toString() {
        return "by " + byFrame + " " + condition;
    }
}
