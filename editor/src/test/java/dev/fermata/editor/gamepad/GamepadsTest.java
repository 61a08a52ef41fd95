package dev.fermata.editor.gamepad;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.viewport.GameControls;
import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.engine.PadControl;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

class GamepadsTest {
    private static final String HERO = """
            import dev.fermata.api.*;
            public class Hero extends Script {
                private int jumps;
                public void update(FrameInfo frame) {
                    entity().setPosition(100 * input().axis("left", "right"), 100 * input().axis("up", "down"));
                    jumps += input().pressed("jump") ? 1 : 0;
                    if (input().pressed("fire")) input().rebind("jump");
                }
            }""";

    @TempDir
    Path project;

    private final Queue<Runnable> polls = new ArrayDeque<>();
    private final List<Message> messages = new ArrayList<>();
    private Workbench bench;
    private Gamepads gamepads;
    private GameControls controls;

    private void open(Supplier<PadSource> source, String scripts) {
        Path scene = project.resolve("test.scene.json");
        SafeFile.write(
                scene,
                "{\"format\": 1, \"entities\": [{\"id\": \"a\", \"name\": \"A\", \"scripts\": [" + scripts + "]}]}");
        bench = Workbench.open(scene);
        bench.messages().connect(messages::add);
        gamepads = new Gamepads(source, (poll, delay) -> polls.add(poll));
        controls = new GameControls(bench.playMode());
        run("play");
        controls.follow(gamepads.state());
    }

    @Test
    void aVirtualPadIsPluggedInDrivesTheGameRebindsAndIsPulledOut() {
        SafeFile.write(project.resolve("scripts/Hero.java"), HERO);
        open(SdlPads::new, "{\"class\": \"Hero\"}");
        frame();
        assertThat(gamepads.state()).isEqualTo(PadState.IDLE);

        int id = plugIn();
        long pad = SDLJoystick.SDL_OpenJoystick(id);
        frame();
        stick(pad, 0.1, -0.1);
        expect("A.transform.x == 0 and A.transform.y == 0");
        stick(pad, -0.575, 0.02);
        expect("A.transform.x == -50 and A.transform.y == 0");
        stick(pad, 1, 1);
        expect("A.transform.x == 71 and A.transform.y == 71");
        controls.press("Right");
        frame();
        controls.release("Right");
        expect("A.transform.x == 100");

        tapBetweenFrames(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
        expect("A.Hero.jumps == 1 and A.transform.x == 71");
        SDLJoystick.SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MAX_VALUE);
        frame();
        long beforeRebinding = bench.loop().state().frame();
        tapBetweenFrames(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_EAST);
        tapBetweenFrames(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
        expect("A.Hero.jumps == 1");
        tapBetweenFrames(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_EAST);
        expect("A.Hero.jumps == 2");

        SDLJoystick.SDL_CloseJoystick(pad);
        SDLJoystick.SDL_DetachVirtualJoystick(id);
        frame();
        expect("A.transform.x == 0 and A.transform.y == 0");
        run("goto " + (beforeRebinding - 1));
        assertThat(Stream.of("Pad A", "Pad B").filter(controls::isBound)).containsExactly("Pad A");
        run("goto 0; retake");
        expect("A.Hero.jumps == 2");
        assertThat(messages).noneMatch(message -> message.level().isProblem());
    }

    @Test
    void withoutSdlTheGameRunsAndSaysSoOnce() {
        open(
                () -> {
                    throw new UnsatisfiedLinkError("no SDL");
                },
                "");
        frame();
        run("step");
        controls.follow(gamepads.state());

        expect("frame == 2");
        assertThat(polls).isEmpty();
        assertThat(messages).singleElement().satisfies(message -> {
            assertThat(message.level()).isEqualTo(Message.Level.INFO);
            assertThat(message.text()).contains("SDL");
        });
    }

    @Test
    void nothingLoadsUntilAGameAsksAndPollingRestsWhenNoneDoes() {
        gamepads = new Gamepads(() -> () -> Optional.of(Map.of(PadControl.A, 1.0)), (poll, delay) -> polls.add(poll));
        assertThat(polls).isEmpty();
        gamepads.state();
        polls.remove().run();
        assertThat(gamepads.state().strength(PadControl.A)).isOne();
        for (int i = 0; i < 1000 && !polls.isEmpty(); i++) {
            polls.remove().run();
        }
        assertThat(polls).isEmpty();
        assertThat(gamepads.state().strength(PadControl.A)).isZero();
        assertThat(polls).hasSize(1);
    }

    /** LWJGL's own method refuses a description without callbacks, which SDL allows. */
    private static int plugIn() {
        try (SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.calloc()) {
            pad.version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT);
            return JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
    }

    private void stick(long pad, double x, double y) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, (short) (x * Short.MAX_VALUE));
        SDLJoystick.SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, (short) (y * Short.MAX_VALUE));
        frame();
    }

    private void tapBetweenFrames(long pad, int button) {
        SDLJoystick.SDL_SetJoystickVirtualButton(pad, button, true);
        polls.remove().run();
        SDLJoystick.SDL_SetJoystickVirtualButton(pad, button, false);
        frame();
    }

    private void frame() {
        polls.remove().run();
        controls.follow(gamepads.state());
        run("step");
    }

    private void run(String commands) {
        Console.headless(bench.playMode()).run(commands);
    }

    private void expect(String condition) {
        List<String> seen = new ArrayList<>();
        assertThat(Condition.parse(condition).holds(bench.scope(), seen::add))
                .as("%s, where %s", condition, seen)
                .isTrue();
    }
}
