package io.papermc.paper.threadedregions;

/** Only Folia has it. */
public final class RegionizedServer {
}
