package dev.yendor.adventure.generator;

import dev.yendor.adventure.world.WorldPlan;

/** @param optimal the length of the world's shortest win */
public record GeneratedWorld(long seed, int generatorVersion, WorldPlan world, int optimal) {}
