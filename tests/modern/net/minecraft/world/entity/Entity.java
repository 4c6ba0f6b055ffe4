package net.minecraft.world.entity;

public class Entity {
    public int invulnerableTime;
}
