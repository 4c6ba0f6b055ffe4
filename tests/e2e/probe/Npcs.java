package e2e.probe;

import org.bukkit.Location;
import org.bukkit.entity.Player;

/** Players who never joined, as NPC plugins make them. They have no physics, so a velocity stays as a hit left it. */
interface Npcs {
    Player spawn(String name, Location location);

    void remove(Player npc);
}
