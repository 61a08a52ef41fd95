package dev.fermata.runtime.script.compile;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The JDK calls that make two runs of a game differ, and what to use instead. */
enum NondeterministicCall {
    SECURE_RANDOM(
            "java\\.security\\.SecureRandom\\.(new|getInstance\\w*)\\(.*",
            "gives other numbers after a rewind; use new Random() or game().random()"),
    WALL_CLOCK(
            "java\\.lang\\.System\\.(currentTimeMillis|nanoTime)\\(\\)|java\\.time\\.\\w+\\.(now|system\\w*)\\(.*"
                    + "|java\\.util\\.Date\\.new\\(\\)|java\\.util\\.Calendar\\.getInstance\\(.*",
            "reads the wall clock, which isn't paused or rewound; use frame.time() or game().timer()"),
    THREAD(
            "java\\.lang\\.Thread\\.(new|start\\w*|ofVirtual|ofPlatform|sleep)\\(.*|java\\.util\\.Timer\\.new\\(.*"
                    + "|java\\.util\\.concurrent\\.(Executors\\..*|ForkJoinPool\\..*|CompletableFuture\\.\\w+Async\\(.*)"
                    + "|java\\.util\\..*\\.parallel(Stream)?\\(\\)",
            "uses threads, which aren't paused or rewound; do the work in update(), and wait in a routine");

    private final Pattern calls;
    private final String advice;

    NondeterministicCall(String calls, String advice) {
        this.calls = Pattern.compile(calls);
        this.advice = advice;
    }

    /** Whether the heap reports an object of this type that it reaches. */
    static boolean isHeldType(String type) {
        return type.matches(
                "java\\.(lang\\.Thread|security\\.SecureRandom|util\\.Timer|util\\.concurrent\\.\\w*(ExecutorService|Pool|Future)(<.*)?)");
    }

    /** The call is spelled as in {@code java.lang.Math.random()}, and a constructor's name is {@code new}. */
    static Optional<String> warningFor(String call) {
        String shortName =
                call.replaceFirst("\\(.*", "").replaceFirst("^([a-z]+\\.)+", "").replaceFirst("(.*)\\.new$", "new $1");
        return Arrays.stream(values())
                .filter(kind -> kind.calls.matcher(call).matches())
                .findFirst()
                .map(kind -> shortName + "() " + kind.advice);
    }
}
