package org.nativekb.server;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.block.data.BlockData;
import org.bukkit.block.data.Waterlogged;
import org.bukkit.util.BoundingBox;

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

    /** Each is boxes of six numbers, one after another: the low corner, then the high one. */
    public static final class Boxes {
        public final double[] solids;
        public final double[] specialBlocks;

        private Boxes(double[] solids, double[] specialBlocks) {
            this.solids = solids;
            this.specialBlocks = specialBlocks;
        }
    }

    private final Server server;

    public Terrain(Server server) {
        this.server = server;
    }

    /** The shapes of blocks come through the API from 1.17, and from the internals of 1.8 to 1.12. */
    public boolean canRead(World world) {
        return Api.HAS_SHAPES || server.internals.worlds.hasShapes(world);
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
        DoubleStream.Builder solids = DoubleStream.builder();
        DoubleStream.Builder specialBlocks = DoubleStream.builder();
        if (!Api.HAS_SHAPES) {
            server.internals.worlds.addShapesIn(world, box, solids);
        }
        for (int x = at[0]; x <= at[3]; x++) {
            for (int z = at[2]; z <= at[5]; z++) {
                // A fence reaches into the block above it.
                for (int y = at[1] - 1; y <= at[4]; y++) {
                    addBlock(world, x, y, z, solids, specialBlocks);
                }
            }
        }
        return new Boxes(solids.build().toArray(), specialBlocks.build().toArray());
    }

    private boolean mayRead(World world, int west, int north, int east, int south) {
        for (int x = west; x <= east; x++) {
            for (int z = north; z <= south; z++) {
                if (!server.scheduler.ownsChunk(world, x, z) || !world.isChunkLoaded(x, z)) {
                    return false;
                }
            }
        }
        return true;
    }

    private void addBlock(World world, int x, int y, int z, DoubleStream.Builder solids,
            DoubleStream.Builder specialBlocks) {
        Block block = world.getBlockAt(x, y, z);
        if (block.isEmpty()) {
            return;
        }
        if (Api.HAS_SHAPES) {
            for (BoundingBox part : block.getCollisionShape().getBoundingBoxes()) {
                solids.add(x + part.getMinX()).add(y + part.getMinY()).add(z + part.getMinZ())
                        .add(x + part.getMaxX()).add(y + part.getMaxY()).add(z + part.getMaxZ());
            }
        } else if (block.getType().isOccluding()) {
            server.internals.worlds.proveShapes(world, x, y, z);
        }
        if (SPECIAL_BLOCKS.contains(block.getType().name()) || Api.HAS_BLOCK_DATA && isWaterlogged(block)) {
            specialBlocks.add(x).add(y).add(z).add(x + 1).add(y + 1).add(z + 1);
        }
    }

    private static boolean isWaterlogged(Block block) {
        BlockData state = block.getBlockData();
        return state instanceof Waterlogged && ((Waterlogged) state).isWaterlogged();
    }
}
