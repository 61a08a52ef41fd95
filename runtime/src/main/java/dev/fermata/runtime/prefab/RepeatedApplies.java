package dev.fermata.runtime.prefab;

import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.Set;

/** Brings the applies of a play that has ended into the authored world, as part of a gesture there. */
record RepeatedApplies(PrefabEdits authored, Gesture gesture, World played) {
    void repeat() {
        PrefabLibrary library = authored.library();
        Set<String> applied = library.repeatApplies(gesture);
        if (applied.isEmpty()) {
            return;
        }
        NestedLinks links = authored.links();
        for (String file : authored.world().global(Components.BASES).byFile().names()) {
            links.read(file)
                    .filter(prefab -> prefab.files().anyMatch(applied::contains))
                    .ifPresent(prefab ->
                            PrefabInstance.allOf(played, file).forEach(instance -> adoptNewMembers(instance, prefab)));
        }
        library.update(authored.editable(), gesture, applied);
    }

    /** An added entity that was applied has become a member. Left to itself, the merge would add that member a second time. */
    private void adoptNewMembers(PrefabInstance inPlay, Prefab prefab) {
        World world = authored.world();
        EntityNode top = world.find(inPlay.id());
        if (top == null || !top.getOrInitial(Components.PREFAB).file().equals(prefab.file())) {
            return;
        }
        Prefab base = authored.library().baseOrRead(world, prefab.file());
        for (EntityData member : prefab.members()) {
            if (base.member(member.id()).isEmpty() && inPlay.entities().containsKey(member.id())) {
                EntityData wanted = inPlay.expected(prefab, member);
                EntityNode present = world.find(wanted.id());
                if (present == null) {
                    authored.merge(gesture).add(wanted);
                } else {
                    PrefabEdits.link(gesture, present, wanted.get(Components.PREFAB));
                }
            }
        }
    }
}
