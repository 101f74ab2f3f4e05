package dev.llano.internal.engine;

import dev.llano.Device;

/**
 * How an engine runs its model.
 *
 * @param threads the most cores in use at once
 * @param beamSize hypotheses kept at each step; 1 is greedy search
 */
public record EngineSettings(Device device, int threads, int beamSize) {}
