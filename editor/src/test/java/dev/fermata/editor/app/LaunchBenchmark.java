package dev.fermata.editor.app;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Times a command from its start until the middle of the screen has colour, which the meadow has and the editor's theme
 * hasn't. It needs Linux and an empty X screen, and runs as a source file: {@code java LaunchBenchmark.java COMMAND...}.
 */
public final class LaunchBenchmark {
    private static final int RUNS = Integer.getInteger("runs", 6);

    /** Milliseconds for background work to end: before memory is read, and after a run, when an archive may be made. */
    private static final int SETTLE = 4000;

    private LaunchBenchmark() {}

    public static void main(String[] command) throws AWTException, IOException {
        Robot robot = new Robot();
        Path home = Files.createTempDirectory("fermata-launch");
        ProcessBuilder launch = new ProcessBuilder(command).inheritIO().redirectOutput(Redirect.DISCARD);
        for (String kind : List.of("CONFIG", "STATE", "CACHE")) {
            launch.environment().put("XDG_" + kind + "_HOME", home.resolve(kind).toString());
        }
        for (int run = 1; run <= RUNS; run++) {
            long began = System.nanoTime();
            Process process = launch.start();
            while (process.isAlive() && !showsColour(robot)) {
                robot.delay(20);
            }
            double seconds = (System.nanoTime() - began) / 1e9;
            Duration processor = process.info().totalCpuDuration().orElseThrow();
            robot.delay(SETTLE);
            System.out.printf(
                    "%s launch: drawn after %.2f s (%.2f s of processor), %d MB resident%n",
                    run == 1 ? "first" : "later",
                    seconds,
                    processor.toMillis() / 1e3,
                    residentKilobytes(process) / 1024);
            process.destroy();
            process.onExit().join();
            robot.delay(run == 1 ? 4 * SETTLE : SETTLE / 8);
        }
    }

    private static boolean showsColour(Robot robot) {
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        Color pixel = robot.getPixelColor(screen.width / 2, screen.height * 2 / 5);
        float[] hsb = Color.RGBtoHSB(pixel.getRed(), pixel.getGreen(), pixel.getBlue(), null);
        return hsb[1] > 0.1 && hsb[2] > 0.3;
    }

    private static long residentKilobytes(Process process) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }
}
