/** Training configs and their YAML form. Not public API. */
@NullMarked
package dev.llano.training.internal.config;

import org.jspecify.annotations.NullMarked;
