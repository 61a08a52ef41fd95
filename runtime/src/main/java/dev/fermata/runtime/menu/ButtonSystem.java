package dev.fermata.runtime.menu;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Input;
import dev.fermata.api.Phase;
import dev.fermata.api.Rect;
import dev.fermata.api.Text;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Moves the focus and finds the clicks, after the scripts' updates. It reads only input actions and the pointer. */
public final class ButtonSystem implements EngineSystem {
    public static final String CONFIRM = "confirm";
    public static final String CLICK = "click";

    /** What the system needs of the game around it. */
    public interface Host {
        Input input();

        Rect measure(Text text);

        void focused(EntityNode button);

        void clicked(EntityNode button);
    }

    private final World world;
    private final TransformSystem transforms;
    private final PauseModes pauseModes;
    private Optional<Host> host = Optional.empty();

    /** Only these buttons answer this frame's input, so that the press which opens a menu doesn't click in it too. */
    private List<EntityNode> usableBefore = List.of();

    private Vec2 pointerBefore = Vec2.ZERO;

    ButtonSystem(World world, TransformSystem transforms, PauseModes pauseModes) {
        this.world = world;
        this.transforms = transforms;
        this.pauseModes = pauseModes;
    }

    public void connect(Host game) {
        host = Optional.of(game);
    }

    @Override
    public String name() {
        return "buttons";
    }

    @Override
    public Phase phase() {
        return Phase.SCRIPTS;
    }

    @Override
    public boolean runsInGamePause() {
        return true;
    }

    @Override
    public void beforeFrame() {
        usableBefore = usable();
        pointerBefore = world.global(FrameInput.POINTER);
    }

    @Override
    public void update(Frame frame) {
        List<EntityNode> usable = usable();
        if (usable.isEmpty() || host.isEmpty()) {
            world.setGlobal(ButtonState.TYPE, ButtonState.TYPE.initial());
            return;
        }
        Host game = host.get();
        ButtonState before = world.global(ButtonState.TYPE);
        ButtonState state = next(before, usable, game);
        world.setGlobal(ButtonState.TYPE, state);
        if (!state.focused().equals(before.announced())) {
            find(usable, state.focused()).ifPresent(game::focused);
        }
        find(usable, state.clicked()).ifPresent(game::clicked);
    }

    private ButtonState next(ButtonState before, List<EntityNode> usable, Host game) {
        Input input = game.input();
        List<EntityNode> answering =
                usable.stream().filter(Set.copyOf(usableBefore)::contains).toList();
        List<EntityNode> focusable = usable.stream()
                .filter(node -> node.getOrInitial(MenuFeature.BUTTON).focusable())
                .toList();
        Optional<EntityNode> focus =
                find(focusable, before.focused()).or(() -> focusable.stream().findFirst());

        // Asking the input marks the game as one that needs the pointer, which a menu that keys can work doesn't.
        Vec2 pointer = focusable.size() < usable.size() ? input.pointer() : world.global(FrameInput.POINTER);
        String under = topmostAt(pointer, answering, game);
        boolean clickBegins = input.pressed(CLICK);
        // A pointer that merely rests where a menu appears must not take the focus from the keys.
        String hovered = clickBegins || !pointer.equals(pointerBefore) || under.equals(before.hovered()) ? under : "";
        if (clickBegins || !hovered.equals(before.hovered())) {
            focus = find(focusable, hovered).isPresent() ? find(focusable, hovered) : focus;
        }
        String clicked = input.released(CLICK) && under.equals(before.pressed()) ? under : "";
        String pressed = clickBegins ? under : input.held(CLICK) ? before.pressed() : "";

        if (focus.filter(answering::contains).isPresent()) {
            focus = focus.map(from -> moved(from, focusable, game));
            clicked = input.pressed(CONFIRM) ? idOf(focus) : clicked;
        }
        return new ButtonState(idOf(focus), idOf(focus), hovered, pressed, clicked);
    }

    private EntityNode moved(EntityNode from, List<EntityNode> focusable, Host game) {
        Function<EntityNode, Rect> inWorld = node -> transforms.toWorld(node).apply(areaOf(node, game));
        EntityNode focus = from;
        for (Direction direction : Direction.values()) {
            if (game.input().pressed(direction.action)) {
                focus = direction.next(inWorld.apply(focus), focusable, inWorld).orElse(focus);
            }
        }
        return focus;
    }

    /** Of overlapping buttons, the last in the hierarchy is hit. */
    private String topmostAt(Vec2 pointer, List<EntityNode> buttons, Host game) {
        return idOf(buttons.stream()
                .filter(node -> transforms
                        .toWorld(node)
                        .applyInverse(pointer)
                        .filter(areaOf(node, game)::contains)
                        .isPresent())
                .reduce((lower, upper) -> upper));
    }

    private static Rect areaOf(EntityNode button, Host game) {
        return ButtonArea.of(button, game::measure).orElse(Rect.EMPTY);
    }

    /** The buttons that the player can reach, in the hierarchy's order. */
    private List<EntityNode> usable() {
        List<EntityNode> all = world.with(MenuFeature.BUTTON);
        if (all.isEmpty()) {
            return List.of();
        }
        boolean gamePaused = world.global(GamePause.NOW).isPaused();
        // This runs twice a frame for as long as a game has a hidden menu, so it uses no stream.
        List<EntityNode> usable = new ArrayList<>();
        for (EntityNode node : all) {
            if (!node.selfOrAncestor(each -> !each.info().visible())
                    && node.getOrInitial(MenuFeature.BUTTON).enabled()
                    && pauseModes.of(node).runs(gamePaused)) {
                usable.add(node);
            }
        }
        usable.sort(ButtonSystem::byHierarchy);
        return usable;
    }

    /** This spares a pass over the whole scene in each frame in which an entity comes or goes. */
    private static int byHierarchy(EntityNode one, EntityNode other) {
        int deeper = one.depth() - other.depth();
        EntityNode a = ancestor(one, deeper);
        EntityNode b = ancestor(other, -deeper);
        while (a.parent() != b.parent()) {
            a = ancestor(a, 1);
            b = ancestor(b, 1);
        }
        return a == b ? deeper : EntityNode.BY_ORDER.compare(a, b);
    }

    private static EntityNode ancestor(EntityNode node, int levels) {
        EntityNode found = node;
        for (int i = 0; i < levels; i++) {
            found = requireNonNull(found.parent());
        }
        return found;
    }

    private static Optional<EntityNode> find(List<EntityNode> buttons, String id) {
        return buttons.stream().filter(node -> node.id().equals(id)).findFirst();
    }

    private static String idOf(Optional<EntityNode> button) {
        return button.map(EntityNode::id).orElse("");
    }
}
