package org.nativekb.platform;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.bukkit.World;
import org.bukkit.block.Block;

/** Reads the blocks in a box. It never loads a chunk, nor reads one that belongs to another thread. */
public final class Terrain {
    /** A usual hit needs about a hundred. */
    private static final int MAX_BLOCKS = 1500;
    /** Far past any world's edge. Near the end of int, a loop over blocks would never end. */
    private static final double FARTHEST = 1e9;
    private static final int CHUNK_BITS = 4;

    /** The blocks in or on which a player does not simply fall or stand, by their names in all versions. */
    private static final Set<String> SPECIAL_BLOCKS = new HashSet<>(Arrays.asList("WATER", "STATIONARY_WATER", "LAVA",
            "STATIONARY_LAVA", "BUBBLE_COLUMN", "KELP", "KELP_PLANT", "SEAGRASS", "TALL_SEAGRASS", "WEB", "COBWEB",
            "SWEET_BERRY_BUSH", "POWDER_SNOW", "LADDER", "SCAFFOLDING", "VINE", "CAVE_VINES", "CAVE_VINES_PLANT",
            "TWISTING_VINES", "TWISTING_VINES_PLANT", "WEEPING_VINES", "WEEPING_VINES_PLANT", "SLIME_BLOCK",
            "HONEY_BLOCK"));

    private static final Function<Object, Object> TYPE = Accessors.getter(Reflection.method(Block.class, "getType"));
    private static final Function<Object, Object> DATA =
            Accessors.getter(Reflection.method(Block.class, "getBlockData"));
    private static final Method WATERLOGGED = Reflection.method("org.bukkit.block.data.Waterlogged", "isWaterlogged");

    private final Scheduler scheduler;
    private final Shapes shapes;

    /** Each is boxes of six numbers, one after another. */
    public static final class Boxes {
        public final double[] solids;
        public final double[] specialBlocks;

        private Boxes(double[] solids, double[] specialBlocks) {
            this.solids = solids;
            this.specialBlocks = specialBlocks;
        }
    }

    private Terrain(Scheduler scheduler, Shapes shapes) {
        this.scheduler = scheduler;
        this.shapes = shapes;
    }

    /** Null on a server that does not give blocks' shapes. Any world will do. */
    public static Terrain of(Scheduler scheduler, World world) {
        Shapes shapes = Shapes.of(world);
        return shapes == null ? null : new Terrain(scheduler, shapes);
    }

    /** Null when the box is too large, or some of it may not be read. */
    public Boxes read(World world, double[] box) {
        if (!((box[3] - box[0] + 1) * (box[4] - box[1] + 2) * (box[5] - box[2] + 1) <= MAX_BLOCKS)) {
            return null;
        }
        int[] at = new int[box.length];
        for (int i = 0; i < box.length; i++) {
            if (Math.abs(box[i]) > FARTHEST) {
                return null;
            }
            at[i] = (int) Math.floor(box[i]);
        }
        // The shapes of fences and stairs depend on their neighbours.
        if (!mayRead(world, at[0] - 1 >> CHUNK_BITS, at[2] - 1 >> CHUNK_BITS, at[3] + 1 >> CHUNK_BITS,
                at[5] + 1 >> CHUNK_BITS)) {
            return null;
        }
        BoxList solids = new BoxList();
        BoxList specialBlocks = new BoxList();
        shapes.addAllIn(world, box, solids);
        for (int x = at[0]; x <= at[3]; x++) {
            for (int z = at[2]; z <= at[5]; z++) {
                // A fence reaches into the block above it.
                for (int y = at[1] - 1; y <= at[4]; y++) {
                    addBlock(world.getBlockAt(x, y, z), x, y, z, solids, specialBlocks);
                }
            }
        }
        return new Boxes(solids.toArray(), specialBlocks.toArray());
    }

    private boolean mayRead(World world, int west, int north, int east, int south) {
        for (int x = west; x <= east; x++) {
            for (int z = north; z <= south; z++) {
                if (!scheduler.ownsChunk(world, x, z) || !world.isChunkLoaded(x, z)) {
                    return false;
                }
            }
        }
        return true;
    }

    private void addBlock(Block block, int x, int y, int z, BoxList solids, BoxList specialBlocks) {
        if (block.isEmpty()) {
            return;
        }
        shapes.addBlock(block, x, y, z, solids);
        if (SPECIAL_BLOCKS.contains(TYPE.apply(block).toString()) || isWaterlogged(block)) {
            specialBlocks.addBlock(x, y, z);
        }
    }

    private static boolean isWaterlogged(Block block) {
        Object state = WATERLOGGED == null ? null : DATA.apply(block);
        return state != null && WATERLOGGED.getDeclaringClass().isInstance(state)
                && (Boolean) Reflection.call(WATERLOGGED, state);
    }
}
