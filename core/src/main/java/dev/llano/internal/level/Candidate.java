package dev.llano.internal.level;

import dev.llano.internal.level.Draft.Edit;

/**
 * An edit that grammar allows, with the evidence on it that costs no model time.
 *
 * @param gain how far it moves the sentence's difficulty in the wanted direction
 * @param oddness see {@link Usage#oddness}
 * @param support see {@link Source#support}
 */
record Candidate(Edit edit, Rule rule, double gain, double oddness, double support) {}
