package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.ClassType;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.EventRequest;
import dev.fermata.runtime.file.SafeFile;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Does to a real {@code fermata --debug} what an IDE's debugger does. */
@Timeout(120)
class DebuggerTest {
    @TempDir
    Path project;

    @Test
    void debugPauseAtABreakpointPausesTheGameAndTimeSpentThereDoesNotCount() throws Exception {
        SafeFile.write(project.resolve("fermata.json"), "{\"format\": 1, \"scriptSeconds\": 1}");
        SafeFile.write(
                project.resolve("a.scene.json"),
                "{\"format\": 1, \"entities\": [{\"id\": \"a\", \"scripts\": [{\"class\": \"Drift\"}]}]}");
        SafeFile.write(project.resolve("scripts/Drift.java"), """
            public class Drift extends dev.fermata.api.Script {
                public void update(dev.fermata.api.FrameInfo frame) {
                    if (frame.number() == 5)
                        entity().moveBy(1, 0);
                }
            }""");
        Process fermata = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "--debug",
                        "--debug-port",
                        "0",
                        "run",
                        project.toString())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader out = fermata.inputReader(StandardCharsets.UTF_8)) {
            PrintWriter commands = new PrintWriter(fermata.getOutputStream(), true, StandardCharsets.UTF_8);
            String port = out.readLine().replaceAll("\\D", "");
            commands.println("step; get frame");
            assertThat(out.readLine()).isEqualTo("1");
            assertThat(fermata.descendants().flatMap(child -> child.info().commandLine().stream()))
                    .anyMatch(line -> line.contains("address=127.0.0.1:"));

            VirtualMachine machine = attach(port);
            BreakpointRequest breakpoint = machine.eventRequestManager()
                    .createBreakpointRequest(machine.classesByName("Drift").stream()
                            .filter(type -> type.isInitialized())
                            .findFirst()
                            .orElseThrow()
                            .locationsOfLine(4)
                            .get(0));
            breakpoint.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
            breakpoint.enable();
            commands.println("step 100; get frame");
            BreakpointEvent stopped = awaitBreakpoint(machine);
            assertThat(machine.eventQueue().remove(1500))
                    .as("anything that happens while the script is held")
                    .isNull();
            ClassType debug =
                    (ClassType) machine.classesByName("dev.fermata.api.Debug").get(0);
            debug.invokeMethod(
                    stopped.thread(),
                    debug.concreteMethodByName("pause", "()V"),
                    List.of(),
                    ClassType.INVOKE_SINGLE_THREADED);
            stopped.thread().resume();

            assertThat(out.readLine()).endsWith("Drift.java:4: paused at frame 5: Debug.pause()");
            assertThat(out.readLine()).isEqualTo("5");
            commands.close();
            assertThat(fermata.waitFor()).isZero();
        } finally {
            fermata.descendants().forEach(ProcessHandle::destroyForcibly);
            fermata.destroy();
        }
    }

    private static VirtualMachine attach(String port) throws Exception {
        AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(each -> each.name().endsWith("SocketAttach"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> arguments = socket.defaultArguments();
        arguments.get("hostname").setValue("127.0.0.1");
        arguments.get("port").setValue(port);
        return socket.attach(arguments);
    }

    private static BreakpointEvent awaitBreakpoint(VirtualMachine machine) throws InterruptedException {
        while (true) {
            EventSet events = machine.eventQueue().remove();
            if (events.iterator().next() instanceof BreakpointEvent stopped) {
                return stopped;
            }
        }
    }
}
