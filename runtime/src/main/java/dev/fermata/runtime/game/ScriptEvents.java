package dev.fermata.runtime.game;

import dev.fermata.api.Hit;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;
import dev.fermata.api.animation.AnimationListener;
import dev.fermata.runtime.physics.ContactEvents;
import dev.fermata.runtime.world.EntityNode;

/** Passes contacts and animations' events on to the scripts. */
record ScriptEvents(RunningGame game) implements ContactEvents.Listener {
    @Override
    public boolean listens(EntityNode entity) {
        return game.simulation.isEnabled(game.scripts) && game.scripts.anyRuns(entity);
    }

    @Override
    public void begin(EntityNode entity, String other, Vec2 point, Vec2 normal) {
        game.scripts.tell(
                entity,
                "contact",
                Script.class,
                script -> script.onContactBegin(new Hit(game.entity(other), point, normal)));
    }

    @Override
    public void end(EntityNode entity, String other) {
        game.scripts.tell(entity, "contact", Script.class, script -> script.onContactEnd(game.entity(other)));
    }

    void animationEvent(EntityNode entity, String clip, String event) {
        if (game.simulation.isEnabled(game.scripts)) {
            game.scripts.tell(
                    entity,
                    "onAnimationEvent",
                    AnimationListener.class,
                    script -> script.onAnimationEvent(clip, event));
        }
    }
}
